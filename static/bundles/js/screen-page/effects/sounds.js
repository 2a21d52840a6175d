import{a,b}from"../shared-4IX3FBVH.js";import"../shared-POSNOPF2.js";import"../shared-4DSY6RBS.js";export{b as makeSounds,a as sound};
