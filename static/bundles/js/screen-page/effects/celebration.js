import{a,b}from"../shared-TNDXNISK.js";import"../shared-FFXAIKXN.js";import"../shared-POSNOPF2.js";import"../shared-7UJH5PKY.js";export{a as celebrate,b as celebrateRound};
