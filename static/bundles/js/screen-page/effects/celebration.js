import{a,b}from"../shared-OBDPADXN.js";import"../shared-CKHB44FM.js";import"../shared-POSNOPF2.js";import"../shared-GCVWJQQY.js";export{a as celebrate,b as celebrateRound};
