import{a,b}from"../shared-53OP6IF3.js";import"../shared-NULHHA5W.js";import"../shared-RFQHQUNI.js";export{a as celebrate,b as celebrateRound};
