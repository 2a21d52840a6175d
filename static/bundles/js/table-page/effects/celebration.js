import{a,b}from"../shared-TGW6Y7HR.js";import"../shared-Z5OFX7YT.js";import"../shared-WYENFWHV.js";export{a as celebrate,b as celebrateRound};
