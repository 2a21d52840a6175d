import{a,b}from"../shared-W6O36SKU.js";import"../shared-POSNOPF2.js";import"../shared-TAAHLOBI.js";export{b as makeSounds,a as sound};
