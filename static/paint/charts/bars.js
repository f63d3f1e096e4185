/** Horizontal bars, or dots with intervals. */
/** @import { Bar, Bars } from "../scene.js" */
/** @import { Canvas, ChartPainter } from "../canvas.js" */
import { axisTitle } from "../axes.js";
import { barEntry, dotEntry } from "../legend.js";
import { bar, DOTS, dots, segment, stroke } from "../marks.js";
import { h } from "../node.js";
import { decimal, percent } from "../numbers.js";
import { colour } from "../palette.js";
import { LINE, SMALL, text, widestOf, widthOf, wrapped } from "../text.js";
import { worded } from "../wording.js";

/** @typedef {ReturnType<typeof layoutOf>} Layout */

const VALUE_WIDTH = 44;
const BAR_PITCH = 17;
const MOST_LINES = 3;

/** @type {ChartPainter<Bars>} */
export const bars = {
  hasHeadroom: ({ poles }) => Boolean(poles),

  paint(chart, _viewpoint, canvas) {
    const layout = layoutOf(chart, canvas);
    const { x, top, bottom } = layout;
    const nodes = [
      ...chart.rows.map((_, index) => paintRow(chart, index, layout, canvas)),
      stroke(segment(x(0), top, x(0), bottom), "ghost"),
      paintPoles(chart, layout, canvas),
      ...paintReference(chart, layout, canvas),
    ];
    return { nodes, height: bottom + (chart.reference ? 22 : 2), legend: legendOf(chart) };
  },
};

/**
 * @param {Bars} chart
 * @param {Canvas} canvas
 */
function layoutOf(chart, { width, metrics, headroom }) {
  const { rows, series, poles } = chart;
  const longest = widestOf(rows.map(({ label }) => label), SMALL, metrics);
  const left = Math.min(width * 0.42, Math.max(64, longest + 10)), right = width - VALUE_WIDTH;
  const labels = rows.map(({ label }) => wrapped(label, left - 9, SMALL, metrics, MOST_LINES));
  const forBars = BAR_PITCH * series.length + (series.length > 1 ? 10 : 4);
  const forLabels = Math.max(...labels.map((lines) => lines.length)) * SMALL * LINE + 6;
  const pitch = Math.max(forBars, forLabels);
  const top = poles || headroom ? 22 : 2;
  const [low, high] = rangeOf(chart);
  const x = (/** @type {number} */ value) => left + (right - left) * (value - low) / (high - low);
  return { x, left, right, top, bottom: top + pitch * rows.length, pitch, labels };
}

/** @param {Bars} chart */
function rangeOf({ rows, poles, reach = 0, reference }) {
  const values = rows.flatMap((row) => [...row.values, ...row.interval ?? []]);
  const sizes = poles ? values.map(Math.abs) : values;
  const high = Math.max(reach, reference?.[1] ?? 0, ...sizes) || 1;
  return [poles ? -high : Math.min(0, ...values), high];
}

/**
 * @param {Bars} chart
 * @param {number} index
 * @param {Layout} layout
 * @param {Canvas} canvas
 */
function paintRow(chart, index, { x, left, top, pitch, labels }, { width, lit = [] }) {
  const row = chart.rows[index];
  const middle = top + pitch * (index + 0.5);
  const marks = row.values.flatMap((value, at) => {
    const y = middle + BAR_PITCH * (at - (chart.series.length - 1) / 2);
    const box = { x: Math.min(x(0), x(value)), y: y - 6, width: Math.abs(x(value) - x(0)) };
    const { ink, hollow } = lookOf(chart, at, row);
    const mark = row.interval
      ? paintEstimate(x(value), row.interval.map(x), y, row.fragile)
      : [bar(ink, { ...box, height: 12 }, hollow)];
    return [...mark, text(written(chart, value), width - 1, y, { anchor: "end", ink: "muted" })];
  });
  const band = { y: middle - pitch / 2, width, height: pitch, fill: colour("surface") };
  return h(
    "g",
    {},
    lit.includes(row.label) && h("rect", { ...band, "data-role": "lit" }),
    text(labels[index], left - 8, middle, { anchor: "end", "data-word": chart.words && row.label }),
    marks,
  );
}

/**
 * A row's own role colours its first bar. Later bars are hollow.
 * @param {Bars} chart
 * @param {number} at Which series.
 * @param {Bar} [row]
 */
function lookOf({ series }, at, row) {
  if (at > 0) return { ink: series[at].role, hollow: true };
  return { ink: row?.role ?? series[0].role };
}

/**
 * @param {number} x
 * @param {number[]} interval
 * @param {number} y
 * @param {boolean} [fragile]
 */
function paintEstimate(x, [low, high], y, fragile) {
  return [
    stroke(segment(low, y, high, y), "word", { "stroke-width": 2, opacity: 0.45 }),
    fragile ? dots(DOTS.ghost, [[x, y, 1.4]]) : dots(DOTS.word, [[x, y]]),
  ];
}

/**
 * @param {Bars} chart
 * @param {number} value
 */
function written(chart, value) {
  if (chart.percent) return percent(value, value > 0 && value < 0.0095 ? 1 : 0);
  return decimal(value, chart.reach ? 3 : 2);
}

/**
 * @param {Bars} chart
 * @param {Layout} layout
 * @param {Canvas} canvas
 */
function paintPoles({ poles }, { left, right }, { metrics }) {
  if (!poles) return null;
  const title = axisTitle({ label: "", poles }, right - left, metrics);
  return h("g", { transform: `translate(${Math.round(left)} 10)` }, title);
}

/**
 * @param {Bars} chart
 * @param {Layout} layout
 * @param {Canvas} canvas
 */
function paintReference(chart, { x, top, bottom }, { width, metrics }) {
  if (!chart.reference) return [];
  const [label, value] = chart.reference;
  const shown = chart.percent ? percent(value) : decimal(value);
  const note = worded("paint.charts.reference", { label, value: shown });
  const middle = Math.min(x(value), width - widthOf(note, SMALL, metrics) / 2 - 1);
  return [
    stroke(segment(x(value), top, x(value), bottom + 4), "ink", { "stroke-dasharray": "3 3" }),
    text(note, middle, bottom + 13, { anchor: "middle", ink: "muted" }),
  ];
}

/** @param {Bars} chart */
function legendOf(chart) {
  if (chart.rows.some(({ fragile }) => fragile)) {
    return [dotEntry(worded("paint.charts.fragile"), DOTS.ghost)];
  }
  if (chart.series.length < 2) return [];
  return chart.series.map(({ label }, at) => {
    const { ink, hollow } = lookOf(chart, at);
    return barEntry(label, ink, hollow);
  });
}
