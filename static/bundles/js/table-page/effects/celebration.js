import{a,b}from"../shared-ALDHFVU3.js";import"../shared-NRXP3HXY.js";import"../shared-XDWPAP5D.js";export{a as celebrate,b as celebrateRound};
