import{a,b}from"../shared-QABS7KO4.js";import"../shared-TYFUWCDD.js";export{b as makeSounds,a as sound};
