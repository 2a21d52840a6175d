import{a,b}from"../shared-Z5OFX7YT.js";import"../shared-WYENFWHV.js";export{b as makeSounds,a as sound};
