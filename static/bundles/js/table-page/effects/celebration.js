import{a,b}from"../shared-ICENRA3T.js";import"../shared-RVS5AL2C.js";import"../shared-CRDCZRCT.js";export{a as celebrate,b as celebrateRound};
