import{a,b}from"../shared-HETWP3KE.js";import"../shared-S7YGTGYT.js";import"../shared-ULT6CKAC.js";export{a as celebrate,b as celebrateRound};
