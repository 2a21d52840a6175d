import{a,b}from"../shared-NRXP3HXY.js";import"../shared-XDWPAP5D.js";export{b as makeSounds,a as sound};
