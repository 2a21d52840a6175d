import{a,b}from"../shared-QFAPKNOS.js";import"../shared-ZATDMSWS.js";import"../shared-5W5YWSJP.js";export{a as celebrate,b as celebrateRound};
