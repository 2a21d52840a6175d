import{a,b}from"../shared-AEOQ5X6A.js";import"../shared-OFOKEOS3.js";export{b as makeSounds,a as sound};
