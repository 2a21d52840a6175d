import{a,b}from"../shared-XRSBFGUG.js";import"../shared-OTLUQDG6.js";export{b as makeSounds,a as sound};
