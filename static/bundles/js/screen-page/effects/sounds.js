import{a,b}from"../shared-JKS2MJZ2.js";import"../shared-POSNOPF2.js";import"../shared-QYOUNXYZ.js";export{b as makeSounds,a as sound};
