/** What is wrong with the picture in one figure, as the browser has laid it out. */
export default (figure) => {
  const svg = [...figure.querySelectorAll(".stage > svg, .stage > div > svg")].find((each) =>
    each.getClientRects().length
  );
  const frame = svg.getBoundingClientRect(), problems = [];
  const texts = [...svg.querySelectorAll("text")].map((text) => ({
    text,
    box: text.getBoundingClientRect(),
  }));
  for (const [at, { text, box }] of texts.entries()) {
    const { a, b } = text.getScreenCTM(), name = `${figure.dataset.figure}: ${text.textContent}`;
    if (parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b) < 10.99) {
      problems.push(`${name} is small`);
    }
    const outside = Math.max(
      frame.left - box.left,
      box.right - frame.right,
      frame.top - box.top,
      box.bottom - frame.bottom,
    );
    if (outside > 0.5) problems.push(`${name} is clipped`);
    for (const other of texts.slice(at + 1)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 0.5 && down > 0.5) problems.push(`${name} overlaps ${other.text.textContent}`);
    }
  }
  const { plot, words } = JSON.parse(figure.querySelector("script").textContent).scene;
  const shown = svg.querySelectorAll("[data-word]").length;
  return {
    problems,
    words: plot ? words.length : 0,
    hidden: plot ? words.length - shown : 0,
    texts: texts.length,
  };
};
