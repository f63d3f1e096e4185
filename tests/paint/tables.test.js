import assert from "node:assert/strict";
import { h, markup } from "../../static/paint/node.js";
import { paintNotes } from "../../static/paint/notes.js";
import { paintTable, sorted } from "../../static/paint/tables.js";
import { useWording } from "../../static/paint/wording.js";
import { tagged, textOf } from "./support.js";

const column = (...cells) => ({ title: "T", columns: ["c"], rows: cells.map((cell) => [cell]) });
const cellsOf = (table) => tagged(paintTable(table, 0, "figure"), "td");
const shown = (...cells) => cellsOf(column(...cells)).map(textOf);

Deno.test("a column has the decimals that its numbers need, up to three", () => {
  assert.deepEqual(shown(1990, 2020), ["1990", "2020"]);
  assert.deepEqual(shown(71.2, 38), ["71.2", "38.0"]);
  assert.deepEqual(shown(0.123456, -0.5, -0.0001), ["0.123", "−0.500", "0.000"]);
  assert.deepEqual(shown(77600, -950), ["77,600", "−950"]);
});

Deno.test("thousands are set apart as the site's wording does it", () => {
  const english = JSON.parse(Deno.env.get("WORDING"));
  useWording({ ...english, "site.thousands": "’" });
  const written = shown(1234567.125, -12345);
  useWording(english);
  assert.deepEqual(written, ["1’234’567.125", "−12’345.000"]);
});

Deno.test("a small probability does not read as zero", () => {
  assert.deepEqual(shown(0.00008, 0.25, 0), ["<0.001", "0.250", "0.000"]);
});

Deno.test("an empty cell is a dash among numbers, and blank among words", () => {
  assert.deepEqual(shown(null, 3), ["–", "3"]);
  assert.deepEqual(shown(null, "left out"), ["", "left out"]);
  assert.deepEqual(shown(true, false), ["yes", "no"]);
  assert.equal(cellsOf(column(null, "left out"))[0].attributes.class, "words");
});

Deno.test("sorting goes by value, with empty cells last either way", () => {
  const order = (descending, ...cells) => sorted(column(...cells), { column: 0, descending }).rows;
  assert.deepEqual(order(false, 10, null, -2, 9).flat(), [-2, 9, 10, null]);
  assert.deepEqual(order(true, 10, null, -2, 9).flat(), [10, 9, -2, null]);
  assert.deepEqual(order(false, "zoo", "Émile", "ant").flat(), ["ant", "Émile", "zoo"]);
});

Deno.test("a note offers its fixes, and its line where the reader can see lines", () => {
  const note = { level: "missing", text: "No.", line: 2, column: 1, fixes: [["docter", "doctor"]] };
  const buttons = (withLines) => tagged(paintNotes([note], withLines), "button").map(textOf);
  assert.deepEqual([buttons(true), buttons(false)], [["Line 2", "Use doctor"], ["Use doctor"]]);
});

Deno.test("text stays text in markup", () => {
  const node = h("text", { "data-word": '"><b>', x: 1.26, hidden: false }, "<b>&\x00");
  const expected = '<text data-word="&#34;&#62;&#60;b&#62;" x="1.3">&#60;b&#62;&#38;\ufffd</text>';
  assert.equal(markup(node), expected);
});
