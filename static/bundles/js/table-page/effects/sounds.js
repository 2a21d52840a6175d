import{a,b}from"../shared-QUNHZMVB.js";import"../shared-AXYAKHLO.js";export{b as makeSounds,a as sound};
