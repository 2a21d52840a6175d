import{a,b}from"../shared-SIEFHUDY.js";import"../shared-K7OGUXJF.js";export{b as makeSounds,a as sound};
