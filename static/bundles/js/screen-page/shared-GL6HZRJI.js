function e(n){var t;return(t=document.documentElement)!=null&&t.lang.startsWith("hi")?"":n}function o(...n){return n.filter(Boolean).join(" ")}export{e as a,o as b};
