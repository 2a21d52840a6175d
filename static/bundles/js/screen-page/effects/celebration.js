import{a,b}from"../shared-WZ4HBLSJ.js";import"../shared-FB24DVNJ.js";import"../shared-POSNOPF2.js";import"../shared-EVQEBP6W.js";export{a as celebrate,b as celebrateRound};
