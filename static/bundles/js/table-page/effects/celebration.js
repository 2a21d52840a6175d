import{a,b}from"../shared-V3XURJI4.js";import"../shared-LLMYXFR6.js";import"../shared-FYAFM6LC.js";export{a as celebrate,b as celebrateRound};
