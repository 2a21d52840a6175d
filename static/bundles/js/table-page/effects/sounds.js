import{a,b}from"../shared-SSWDCSKE.js";import"../shared-6SQAFY65.js";export{b as makeSounds,a as sound};
