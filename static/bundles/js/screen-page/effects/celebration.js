import{a,b}from"../shared-X722UFOI.js";import"../shared-OZQSX7TU.js";import"../shared-POSNOPF2.js";import"../shared-N2LDFXUM.js";export{a as celebrate,b as celebrateRound};
