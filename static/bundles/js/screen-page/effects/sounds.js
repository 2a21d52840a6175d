import{a,b}from"../shared-ZT7D3VNF.js";import"../shared-POSNOPF2.js";import"../shared-W2RNQAWR.js";export{b as makeSounds,a as sound};
