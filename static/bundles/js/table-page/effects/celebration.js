import{a,b}from"../shared-MURGKCPI.js";import"../shared-BTEQKEPH.js";import"../shared-S7CEM5AR.js";export{a as celebrate,b as celebrateRound};
