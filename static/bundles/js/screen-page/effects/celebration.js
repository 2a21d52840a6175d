import{a,b}from"../shared-MSXKRUAF.js";import"../shared-ADG7V7UA.js";import"../shared-POSNOPF2.js";import"../shared-5Q7YW4LN.js";export{a as celebrate,b as celebrateRound};
