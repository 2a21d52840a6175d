import{a,b}from"../shared-FFXAIKXN.js";import"../shared-POSNOPF2.js";import"../shared-7UJH5PKY.js";export{b as makeSounds,a as sound};
