import{a,b}from"../shared-NEFYYTUW.js";import"../shared-MGSTAZVP.js";import"../shared-POSNOPF2.js";import"../shared-R466LY7J.js";export{a as celebrate,b as celebrateRound};
