import{a,b}from"../shared-4L5REI3K.js";import"../shared-KKNH3NH4.js";import"../shared-POSNOPF2.js";import"../shared-F24FWQUW.js";export{a as celebrate,b as celebrateRound};
