import{a,b}from"../shared-MMRUGJO4.js";import"../shared-JJXD53ZN.js";import"../shared-POSNOPF2.js";import"../shared-74K5MHPV.js";export{a as celebrate,b as celebrateRound};
