import{a,b}from"../shared-ZATDMSWS.js";import"../shared-5W5YWSJP.js";export{b as makeSounds,a as sound};
