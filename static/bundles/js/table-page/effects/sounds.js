import{a,b}from"../shared-GIWPTNQB.js";import"../shared-ZVJMZO5T.js";export{b as makeSounds,a as sound};
