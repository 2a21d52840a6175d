import{a,b}from"../shared-FB24DVNJ.js";import"../shared-POSNOPF2.js";import"../shared-EVQEBP6W.js";export{b as makeSounds,a as sound};
