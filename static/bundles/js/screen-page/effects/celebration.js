import{a,b}from"../shared-R64DXJCI.js";import"../shared-2WXYSCTQ.js";import"../shared-POSNOPF2.js";import"../shared-QPJPZSBP.js";export{a as celebrate,b as celebrateRound};
