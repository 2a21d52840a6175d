import{a,b}from"../shared-RCT3ER4B.js";import"../shared-HHQ54JVV.js";import"../shared-POSNOPF2.js";import"../shared-KV4IK7G4.js";export{a as celebrate,b as celebrateRound};
