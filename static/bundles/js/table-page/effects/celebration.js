import{a,b}from"../shared-TI4EYLUT.js";import"../shared-Y53TBKSM.js";import"../shared-KF3RMXMX.js";export{a as celebrate,b as celebrateRound};
