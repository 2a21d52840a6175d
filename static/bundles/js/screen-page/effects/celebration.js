import{a,b}from"../shared-377BGUSD.js";import"../shared-7KXDUBHK.js";import"../shared-POSNOPF2.js";import"../shared-57IJUSY6.js";export{a as celebrate,b as celebrateRound};
