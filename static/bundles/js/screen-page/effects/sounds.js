import{a,b}from"../shared-CKHB44FM.js";import"../shared-POSNOPF2.js";import"../shared-GCVWJQQY.js";export{b as makeSounds,a as sound};
