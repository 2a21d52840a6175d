import{a,b}from"../shared-JVJ5667F.js";import"../shared-XJ45NSFG.js";import"../shared-XXA6USNI.js";export{a as celebrate,b as celebrateRound};
