import{a,b}from"../shared-RF4NBYFI.js";import"../shared-3KJN7ZG7.js";import"../shared-POSNOPF2.js";import"../shared-3LRLWBER.js";export{a as celebrate,b as celebrateRound};
