import{a,b}from"../shared-VTN5OFTR.js";import"../shared-HRTJVSST.js";import"../shared-POSNOPF2.js";import"../shared-ZQPHKK4L.js";export{a as celebrate,b as celebrateRound};
