import{a,b}from"../shared-ZPB7ZESF.js";import"../shared-Z3RQYIHU.js";export{b as makeSounds,a as sound};
