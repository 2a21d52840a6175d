import{a,b}from"../shared-BN7NSGNJ.js";import"../shared-ZT7D3VNF.js";import"../shared-POSNOPF2.js";import"../shared-W2RNQAWR.js";export{a as celebrate,b as celebrateRound};
