/** Joins the page to its worker, and has the site saved for reading offline. */
import { client } from "./client.js";
import { connectStatus } from "./status.js";

export function connectEngine() {
  connectStatus();
  client.connect();
  // Saving waits for Python, so as not to slow its first answer.
  client.settled.then(() => navigator.serviceWorker?.register("offline.js").catch(() => {}));
}
