import{a,b}from"../shared-PUGXSKYY.js";import"../shared-SIEFHUDY.js";import"../shared-K7OGUXJF.js";export{a as celebrate,b as celebrateRound};
