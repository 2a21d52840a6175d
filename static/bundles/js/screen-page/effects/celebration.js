import{a,b}from"../shared-5GE66EEP.js";import"../shared-OFPTKLJ5.js";import"../shared-POSNOPF2.js";import"../shared-I64CBDMQ.js";export{a as celebrate,b as celebrateRound};
