import{a,b}from"../shared-6Y6VNJ2J.js";import"../shared-AUVPB5EK.js";import"../shared-POSNOPF2.js";import"../shared-ORWGR7U3.js";export{a as celebrate,b as celebrateRound};
