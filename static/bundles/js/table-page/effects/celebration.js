import{a,b}from"../shared-BHMXY3WI.js";import"../shared-SSWDCSKE.js";import"../shared-6SQAFY65.js";export{a as celebrate,b as celebrateRound};
