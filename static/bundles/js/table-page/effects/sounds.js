import{a,b}from"../shared-J37DCD66.js";import"../shared-QVJN3YZF.js";export{b as makeSounds,a as sound};
