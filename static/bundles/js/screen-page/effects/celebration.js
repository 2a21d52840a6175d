import{a,b}from"../shared-VXPTSG3T.js";import"../shared-CPTA2EDE.js";import"../shared-POSNOPF2.js";import"../shared-NFGTQDIR.js";export{a as celebrate,b as celebrateRound};
