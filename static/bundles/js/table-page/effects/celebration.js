import{a,b}from"../shared-A6SDDMIR.js";import"../shared-ZPB7ZESF.js";import"../shared-Z3RQYIHU.js";export{a as celebrate,b as celebrateRound};
