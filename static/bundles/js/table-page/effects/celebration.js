import{a,b}from"../shared-PQP5R3KJ.js";import"../shared-DAQQALZM.js";import"../shared-KKCC7RTW.js";export{a as celebrate,b as celebrateRound};
