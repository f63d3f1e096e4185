/** Shows how far Python has got, and what to do when it or a download fails. */
/** @import { Report } from "./client.js" */
/** @import { Notice } from "./status-box.js" */
import { worded } from "../../paint/wording.js";
import { one } from "../dom.js";
import { site } from "../site.js";
import { client } from "./client.js";
import { refetch, showStatus } from "./status-box.js";

export function connectStatus() {
  /** @type {HTMLProgressElement} */
  const bar = one(document, "#status progress");
  let shownState = "";
  /** @type {Report[]} The newest is shown. Another download may start at any time, and ends none. */
  let reports = [];
  let isOutdated = false;

  /** @returns {Notice | null} */
  function notice() {
    const { state, reason = "" } = client.status, newest = reports.at(-1);
    const label = worded("engine.try_again");
    if (state !== "failed" && !newest) {
      return state === "loading" ? { text: worded("engine.loading") } : null;
    }
    if (isOutdated) {
      return { text: worded("engine.updated"), button: { label, act: () => location.reload() } };
    }
    if (!newest) {
      return { text: worded("engine.paused", { reason }), button: { label, act: restart } };
    }
    const act = () => close(newest.text);
    return {
      text: newest.text,
      button: { label: newest.retry ? label : worded("engine.dismiss"), act },
    };
  }

  const show = () => showStatus(notice());

  /**
   * Several figures may have met the same fault, and one press serves them all.
   * @param {string} text
   */
  function close(text) {
    const closed = reports.filter((report) => report.text === text);
    reports = reports.filter((report) => report.text !== text);
    show();
    for (const { retry } of closed) retry?.();
  }

  async function restart() {
    one(document, "#status button").hidden = true;
    await refetch([site.worker, site.runtime.glue]);
    client.retry();
  }

  /** A new deploy is the likeliest cause of a missing file, and then only a reload helps. */
  async function checkVersion() {
    if (!await wasRedeployed()) return;
    isOutdated = true;
    show();
  }

  client.addEventListener("status", () => {
    const { state, progress } = client.status;
    bar.value = progress || 0;
    if (state === shownState) return;
    document.documentElement.dataset.engine = shownState = state;
    if (state === "failed") {
      reports = [];
      checkVersion();
    }
    if (!reports.length) show();
  });

  client.addEventListener("notice", (event) => {
    /** @type {Report} */
    const report = /** @type {CustomEvent} */ (event).detail;
    if (client.status.state === "failed" || report.until?.aborted) return;
    reports.push(report);
    report.until?.addEventListener("abort", () => {
      if (!reports.includes(report)) return;
      reports = reports.filter((other) => other !== report);
      show();
    });
    show();
    checkVersion();
  });
}

async function wasRedeployed() {
  try {
    const reply = await fetch("version.json", {
      cache: "no-store",
      signal: AbortSignal.timeout(5000),
    });
    return (await reply.json()).version !== site.version;
  } catch {
    return false;
  }
}
