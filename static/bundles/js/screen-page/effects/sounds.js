import{a,b}from"../shared-AUVPB5EK.js";import"../shared-POSNOPF2.js";import"../shared-ORWGR7U3.js";export{b as makeSounds,a as sound};
