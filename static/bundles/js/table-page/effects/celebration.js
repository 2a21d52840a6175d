import{a,b}from"../shared-5MDVICPX.js";import"../shared-FA52DT64.js";import"../shared-2R7OFMSZ.js";export{a as celebrate,b as celebrateRound};
