import{a,b}from"../shared-OBBFW5HR.js";import"../shared-WHJCKWVQ.js";export{b as makeSounds,a as sound};
