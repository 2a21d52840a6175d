import{a,b}from"../shared-RL4KRTJP.js";import"../shared-GIWPTNQB.js";import"../shared-ZVJMZO5T.js";export{a as celebrate,b as celebrateRound};
