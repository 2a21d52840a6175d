import{a,b}from"../shared-BA6S2ZQH.js";import"../shared-POSNOPF2.js";import"../shared-VVTXVZTX.js";export{b as makeSounds,a as sound};
