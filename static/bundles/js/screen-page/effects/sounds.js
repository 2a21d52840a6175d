import{a,b}from"../shared-3KJN7ZG7.js";import"../shared-POSNOPF2.js";import"../shared-3LRLWBER.js";export{b as makeSounds,a as sound};
