import{a,b}from"../shared-FVKWGBL2.js";import"../shared-JP2MRBA2.js";import"../shared-POSNOPF2.js";import"../shared-RDWWKCTS.js";export{a as celebrate,b as celebrateRound};
