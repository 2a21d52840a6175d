import{a,b}from"../shared-XUPDAJUD.js";import"../shared-DYUKXM5T.js";import"../shared-5FGTCBW4.js";export{a as celebrate,b as celebrateRound};
