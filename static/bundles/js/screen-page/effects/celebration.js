import{a,b}from"../shared-6V3GFL6E.js";import"../shared-7RRZ3275.js";import"../shared-POSNOPF2.js";import"../shared-3ODSVNJX.js";export{a as celebrate,b as celebrateRound};
