import{a,b}from"../shared-QANUJFWO.js";import"../shared-XA7676I6.js";export{b as makeSounds,a as sound};
