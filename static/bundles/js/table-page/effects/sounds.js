import{a,b}from"../shared-KXD6VUMH.js";import"../shared-233GJ527.js";export{b as makeSounds,a as sound};
