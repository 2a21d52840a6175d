import{a,b}from"../shared-6DZRU6HQ.js";import"../shared-QUNHZMVB.js";import"../shared-AXYAKHLO.js";export{a as celebrate,b as celebrateRound};
