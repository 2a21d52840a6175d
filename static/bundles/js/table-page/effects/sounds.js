import{a,b}from"../shared-YWVW6KCX.js";import"../shared-RCM5JESO.js";export{b as makeSounds,a as sound};
