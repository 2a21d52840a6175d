import{a,b}from"../shared-Y55EPR4Z.js";import"../shared-MIITPYQ6.js";import"../shared-7WWYGOA7.js";export{a as celebrate,b as celebrateRound};
