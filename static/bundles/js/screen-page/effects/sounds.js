import{a,b}from"../shared-SKEZVQ3O.js";import"../shared-POSNOPF2.js";import"../shared-7XSBZF5H.js";export{b as makeSounds,a as sound};
