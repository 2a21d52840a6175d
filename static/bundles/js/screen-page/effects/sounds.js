import{a,b}from"../shared-7KXDUBHK.js";import"../shared-POSNOPF2.js";import"../shared-57IJUSY6.js";export{b as makeSounds,a as sound};
