import{a,b}from"../shared-OQ5CH57V.js";import"../shared-QANUJFWO.js";import"../shared-XA7676I6.js";export{a as celebrate,b as celebrateRound};
