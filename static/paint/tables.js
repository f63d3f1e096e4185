/** A scene's numbers, as HTML. */
/** @import { Sheet } from "./scene.js" */
import { h } from "./node.js";
import { decimal, magnitude } from "./numbers.js";
import { grouped, worded } from "./wording.js";

/**
 * @typedef {Sheet["rows"][number][number]} Cell
 * @typedef {{table: number, column: number, descending: boolean}} Order
 * @typedef {{isWords: boolean, write: (cell: Cell) => string}} Format
 */

const MOST_DECIMALS = 3;

// Smaller numbers may be years, which take no separator.
const LEAST_GROUPED = 10_000;

/**
 * @param {Sheet} table
 * @param {number} index Which of the scene's tables it is.
 * @param {string} figure A name for the figure, to tell tables apart by ear.
 * @param {Order} [order]
 * @param {number} [mostRows] Any more are left to the CSV.
 */
export function paintTable(table, index, figure, order, mostRows = Infinity) {
  const { title, columns, rows } = table;
  const sorting = order?.table === index ? order : undefined;
  const formats = columns.map((_, at) => formatOf(rows.map((row) => row[at])));
  const headings = columns.map((name, at) => {
    const direction = sorting?.column === at && (sorting.descending ? "descending" : "ascending");
    return h(
      "th",
      { scope: "col", class: formats[at].isWords && "words", "aria-sort": direction },
      h("button", { type: "button", "data-sort": `${index} ${at}` }, name),
    );
  });
  const body = sorted(table, sorting).rows.slice(0, mostRows).map((row) =>
    h("tr", {}, row.map((cell, at) => paintCell(cell, formats[at])))
  );
  const rest = rows.length > mostRows &&
    worded("map.first_rows", { shown: mostRows, rows: rows.length });
  const save = { type: "button", "data-csv": index, class: "live" };
  return h(
    "div",
    { class: "sheet" },
    h("p", {}, h("b", {}, title), h("button", save, worded("paint.table.csv")), rest),
    h(
      "div",
      { tabindex: 0, role: "group", "aria-label": worded("paint.table.name", { title, figure }) },
      h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, body)),
    ),
  );
}

/**
 * The table with its rows in the order in which they are shown.
 * @param {Sheet} table
 * @param {Omit<Order, "table">} [order]
 */
export function sorted(table, order) {
  if (!order) return table;
  const { column, descending } = order;
  return {
    ...table,
    rows: table.rows.toSorted((a, b) => compare(a[column], b[column], descending)),
  };
}

/**
 * @param {Cell} cell
 * @param {Format} format
 */
function paintCell(cell, { isWords, write }) {
  return h("td", { class: isWords && "words", dir: "auto" }, write(cell));
}

/**
 * One way to write all of a column, so that its numbers line up.
 * @param {Cell[]} cells
 * @returns {Format}
 */
function formatOf(cells) {
  const numbers = cells.filter((cell) => typeof cell === "number");
  const isWords = !numbers.length && cells.some((cell) => typeof cell === "string");
  const writeNumber = numberWriter(numbers);
  /** @param {Cell} cell */
  function write(cell) {
    if (cell === null) return isWords ? "" : "–";
    if (typeof cell === "boolean") return worded(cell ? "paint.table.yes" : "paint.table.no");
    return typeof cell === "number" ? writeNumber(cell) : cell;
  }
  return { isWords, write };
}

/**
 * @param {number[]} numbers
 * @returns {(value: number) => string}
 */
function numberWriter(numbers) {
  const digits = decimalsFor(numbers);
  const largest = numbers.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  if (largest >= LEAST_GROUPED) return (value) => grouped(decimal(value, digits));
  if (digits === MOST_DECIMALS && numbers.every((value) => value >= 0)) return magnitude;
  return (value) => decimal(value, digits);
}

/**
 * The fewest decimals that write each number in full, or the most that are ever shown.
 * @param {number[]} numbers
 */
function decimalsFor(numbers) {
  for (let digits = 0; digits < MOST_DECIMALS; digits++) {
    if (numbers.every((value) => Number(value.toFixed(digits)) === value)) return digits;
  }
  return MOST_DECIMALS;
}

/**
 * Empty cells go last either way.
 * @param {Cell} a
 * @param {Cell} b
 * @param {boolean} descending
 */
function compare(a, b, descending) {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  const isText = typeof a === "string" || typeof b === "string";
  const rising = isText ? String(a).localeCompare(String(b)) : Number(a) - Number(b);
  return descending ? -rising : rising;
}
