import{a,b}from"../shared-KKNH3NH4.js";import"../shared-POSNOPF2.js";import"../shared-F24FWQUW.js";export{b as makeSounds,a as sound};
