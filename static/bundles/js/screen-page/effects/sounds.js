import{a,b}from"../shared-2WXYSCTQ.js";import"../shared-POSNOPF2.js";import"../shared-QPJPZSBP.js";export{b as makeSounds,a as sound};
