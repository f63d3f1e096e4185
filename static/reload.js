/** Put into each page by `wordspace serve`: reloads after a build, and shows what stops one. */

const POLL_MILLISECONDS = 200;
const shownBuild = new URL(import.meta.url).search.slice(1);

const notice = document.createElement("pre");
notice.id = "build-error";
notice.setAttribute("role", "alert");
notice.dir = "ltr";
notice.style.cssText = `position: fixed; inset: 0 0 auto; z-index: 9; max-height: 60vh; margin: 0;
  padding: 16px; overflow: auto; border-radius: 0; background: #8c1d18; color: #fff;
  font: 14px/1.5 ui-monospace, monospace; white-space: pre-wrap`;

/** @param {string | null} error */
function show(error) {
  if (error === null) return notice.remove();
  if (notice.textContent !== error) notice.textContent = error;
  if (!notice.isConnected) document.body.append(notice);
}

async function poll() {
  /** @type {{build: string, error: string | null} | null} */
  const state = await fetch("/.serve/state").then((reply) => reply.json()).catch(() => null);
  if (state && state.build !== shownBuild) return location.reload();
  if (state) show(state.error);
  setTimeout(poll, POLL_MILLISECONDS);
}

poll();
