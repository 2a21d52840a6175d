import{a,b}from"../shared-CPTA2EDE.js";import"../shared-POSNOPF2.js";import"../shared-NFGTQDIR.js";export{b as makeSounds,a as sound};
