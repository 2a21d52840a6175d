import{a,b}from"../shared-JJXD53ZN.js";import"../shared-POSNOPF2.js";import"../shared-74K5MHPV.js";export{b as makeSounds,a as sound};
