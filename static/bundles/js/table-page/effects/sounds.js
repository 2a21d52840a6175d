import{a,b}from"../shared-BTEQKEPH.js";import"../shared-S7CEM5AR.js";export{b as makeSounds,a as sound};
