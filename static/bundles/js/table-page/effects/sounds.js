import{a,b}from"../shared-6XOYMH2K.js";import"../shared-JNPX3S6B.js";export{b as makeSounds,a as sound};
