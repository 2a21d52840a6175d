// Fetches the table's files into the browser's cache while a guest types their name.
// Safari ignores <link rel="prefetch">.

import { byId } from "./lib/dom.js";

addEventListener("load", () => {
  for (const address of JSON.parse(byId("prefetch").textContent ?? "")) {
    // A response is cached only once it has been read. The table asks again for what fails.
    fetch(address)
      .then((response) => response.blob())
      .catch(() => {});
  }
});
