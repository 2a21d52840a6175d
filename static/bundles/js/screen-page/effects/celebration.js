import{a,b}from"../shared-HLPO6K6V.js";import"../shared-SKEZVQ3O.js";import"../shared-POSNOPF2.js";import"../shared-7XSBZF5H.js";export{a as celebrate,b as celebrateRound};
