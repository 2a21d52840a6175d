import{a,b}from"../shared-FA52DT64.js";import"../shared-2R7OFMSZ.js";export{b as makeSounds,a as sound};
