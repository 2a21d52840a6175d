import{a,b}from"../shared-A5OOX2NZ.js";import"../shared-4IX3FBVH.js";import"../shared-POSNOPF2.js";import"../shared-4DSY6RBS.js";export{a as celebrate,b as celebrateRound};
