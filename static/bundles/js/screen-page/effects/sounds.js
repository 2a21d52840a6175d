import{a,b}from"../shared-OZQSX7TU.js";import"../shared-POSNOPF2.js";import"../shared-N2LDFXUM.js";export{b as makeSounds,a as sound};
