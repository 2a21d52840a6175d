import{a,b}from"../shared-Y5X3PORM.js";import"../shared-POSNOPF2.js";import"../shared-46IMHEJT.js";export{b as makeSounds,a as sound};
