import{a,b}from"../shared-DAQQALZM.js";import"../shared-KKCC7RTW.js";export{b as makeSounds,a as sound};
