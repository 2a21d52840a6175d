import{a,b}from"../shared-NABVXIBX.js";import"../shared-KXD6VUMH.js";import"../shared-233GJ527.js";export{a as celebrate,b as celebrateRound};
