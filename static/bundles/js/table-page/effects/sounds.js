import{a,b}from"../shared-NULHHA5W.js";import"../shared-RFQHQUNI.js";export{b as makeSounds,a as sound};
