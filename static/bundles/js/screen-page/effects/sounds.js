import{a,b}from"../shared-7RRZ3275.js";import"../shared-POSNOPF2.js";import"../shared-3ODSVNJX.js";export{b as makeSounds,a as sound};
