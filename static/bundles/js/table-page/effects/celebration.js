import{a,b}from"../shared-BLLUIA4K.js";import"../shared-J37DCD66.js";import"../shared-QVJN3YZF.js";export{a as celebrate,b as celebrateRound};
