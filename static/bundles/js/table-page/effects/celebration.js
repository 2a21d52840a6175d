import{a,b}from"../shared-VUIJBMAZ.js";import"../shared-AEOQ5X6A.js";import"../shared-OFOKEOS3.js";export{a as celebrate,b as celebrateRound};
