// This page was asked for without the cookie. Safari sometimes does that to a browser that has one.

async function askAgain() {
  const response = await fetch("recognised/").catch(() => null);
  // The query keeps this script off the next page, so it cannot go round in circles.
  if (response?.ok && (await response.json()).recognised) location.replace("?again");
}

askAgain();
