import{a,b}from"../shared-TFVDC4XG.js";import"../shared-QABS7KO4.js";import"../shared-TYFUWCDD.js";export{a as celebrate,b as celebrateRound};
