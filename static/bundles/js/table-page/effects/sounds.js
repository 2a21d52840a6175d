import{a,b}from"../shared-DI4HAVH2.js";import"../shared-ZNE4WWL5.js";export{b as makeSounds,a as sound};
