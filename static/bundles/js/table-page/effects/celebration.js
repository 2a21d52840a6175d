import{a,b}from"../shared-I65L5V2N.js";import"../shared-XRSBFGUG.js";import"../shared-OTLUQDG6.js";export{a as celebrate,b as celebrateRound};
