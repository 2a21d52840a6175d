import{a,b}from"../shared-QVNCGMRA.js";import"../shared-XLQWLEMS.js";import"../shared-POSNOPF2.js";import"../shared-TAQNNHV2.js";export{a as celebrate,b as celebrateRound};
