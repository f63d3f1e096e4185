/** Joins the page to its worker, and has the site saved for reading offline. */
import { client } from "./client.js";
import { connectStatus } from "./status.js";

export function connectEngine() {
  connectStatus();
  client.connect();
  // Saving waits for Python, so as not to slow its first answer. An embed that never starts Python
  // saves nothing. One that does needs the service worker to clear old versions away.
  const isEmbedded = document.documentElement.classList.contains("embedded");
  const due = isEmbedded ? pythonIsReady() : client.settled;
  due.then(() => navigator.serviceWorker?.register("offline.js").catch(() => {}));
}

function pythonIsReady() {
  return new Promise((resolve) => {
    client.addEventListener("status", () => client.status.state === "ready" && resolve(null));
  });
}
