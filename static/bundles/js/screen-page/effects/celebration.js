import{a,b}from"../shared-YGSK2EHK.js";import"../shared-JKS2MJZ2.js";import"../shared-POSNOPF2.js";import"../shared-QYOUNXYZ.js";export{a as celebrate,b as celebrateRound};
