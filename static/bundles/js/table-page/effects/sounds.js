import{a,b}from"../shared-XJ45NSFG.js";import"../shared-XXA6USNI.js";export{b as makeSounds,a as sound};
