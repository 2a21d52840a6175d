import{a,b}from"../shared-MGSTAZVP.js";import"../shared-POSNOPF2.js";import"../shared-R466LY7J.js";export{b as makeSounds,a as sound};
