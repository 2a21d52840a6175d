import{a,b}from"../shared-MIITPYQ6.js";import"../shared-7WWYGOA7.js";export{b as makeSounds,a as sound};
