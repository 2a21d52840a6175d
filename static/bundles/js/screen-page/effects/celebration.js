import{a,b}from"../shared-FXMI6ZTY.js";import"../shared-V56P7ZPD.js";import"../shared-POSNOPF2.js";import"../shared-7VTVT37O.js";export{a as celebrate,b as celebrateRound};
