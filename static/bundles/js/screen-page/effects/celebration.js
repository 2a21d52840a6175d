import{a,b}from"../shared-WRJSAMLI.js";import"../shared-BA6S2ZQH.js";import"../shared-POSNOPF2.js";import"../shared-VVTXVZTX.js";export{a as celebrate,b as celebrateRound};
