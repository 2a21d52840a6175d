import{a,b}from"../shared-UQBFVAQF.js";import"../shared-OBBFW5HR.js";import"../shared-WHJCKWVQ.js";export{a as celebrate,b as celebrateRound};
