import{a,b}from"../shared-VCCLBPAB.js";import"../shared-Y5X3PORM.js";import"../shared-POSNOPF2.js";import"../shared-46IMHEJT.js";export{a as celebrate,b as celebrateRound};
