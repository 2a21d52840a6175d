import{a,b}from"../shared-V56P7ZPD.js";import"../shared-POSNOPF2.js";import"../shared-7VTVT37O.js";export{b as makeSounds,a as sound};
