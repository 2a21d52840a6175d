import{a,b}from"../shared-XLQWLEMS.js";import"../shared-POSNOPF2.js";import"../shared-TAQNNHV2.js";export{b as makeSounds,a as sound};
