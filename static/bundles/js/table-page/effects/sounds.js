import{a,b}from"../shared-Y53TBKSM.js";import"../shared-KF3RMXMX.js";export{b as makeSounds,a as sound};
