import{a,b}from"../shared-GZ5F54VQ.js";import"../shared-DI4HAVH2.js";import"../shared-ZNE4WWL5.js";export{a as celebrate,b as celebrateRound};
