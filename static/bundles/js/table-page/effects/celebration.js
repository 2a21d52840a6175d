import{a,b}from"../shared-JXMIOM6U.js";import"../shared-YWVW6KCX.js";import"../shared-RCM5JESO.js";export{a as celebrate,b as celebrateRound};
