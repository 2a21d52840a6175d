import{a,b}from"../shared-ADG7V7UA.js";import"../shared-POSNOPF2.js";import"../shared-5Q7YW4LN.js";export{b as makeSounds,a as sound};
