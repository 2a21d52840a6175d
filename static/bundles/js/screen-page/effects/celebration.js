import{a,b}from"../shared-YNOSCGX2.js";import"../shared-W6O36SKU.js";import"../shared-POSNOPF2.js";import"../shared-TAAHLOBI.js";export{a as celebrate,b as celebrateRound};
