import{a,b}from"../shared-JP2MRBA2.js";import"../shared-POSNOPF2.js";import"../shared-RDWWKCTS.js";export{b as makeSounds,a as sound};
