import{a,b}from"../shared-S7YGTGYT.js";import"../shared-ULT6CKAC.js";export{b as makeSounds,a as sound};
