async function c(){let a=await fetch("recognised/").catch(()=>null);a!=null&&a.ok&&(await a.json()).recognised&&location.replace("?again")}c();
