import{a,b}from"../shared-DYUKXM5T.js";import"../shared-5FGTCBW4.js";export{b as makeSounds,a as sound};
