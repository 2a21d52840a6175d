import{a,b}from"../shared-UU3XQ6UK.js";import"../shared-6XOYMH2K.js";import"../shared-JNPX3S6B.js";export{a as celebrate,b as celebrateRound};
