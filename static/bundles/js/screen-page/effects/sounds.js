import{a,b}from"../shared-HHQ54JVV.js";import"../shared-POSNOPF2.js";import"../shared-KV4IK7G4.js";export{b as makeSounds,a as sound};
