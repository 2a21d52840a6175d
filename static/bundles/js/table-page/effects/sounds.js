import{a,b}from"../shared-RVS5AL2C.js";import"../shared-CRDCZRCT.js";export{b as makeSounds,a as sound};
