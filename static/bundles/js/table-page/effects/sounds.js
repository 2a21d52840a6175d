import{a,b}from"../shared-LLMYXFR6.js";import"../shared-FYAFM6LC.js";export{b as makeSounds,a as sound};
