import{a,b}from"../shared-HRTJVSST.js";import"../shared-POSNOPF2.js";import"../shared-ZQPHKK4L.js";export{b as makeSounds,a as sound};
