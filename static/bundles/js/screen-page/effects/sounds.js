import{a,b}from"../shared-OFPTKLJ5.js";import"../shared-POSNOPF2.js";import"../shared-I64CBDMQ.js";export{b as makeSounds,a as sound};
