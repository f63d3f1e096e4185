/** The menus for the vector set and the size of its vocabulary. */
/** @import { Figure } from "./figure.js" */
import { h } from "../../paint/node.js";
import { vocabularies } from "../engine/vocabulary.js";
import { patch } from "../patch.js";

/** @param {Figure} figure */
export function connectPickers(figure) {
  const { element, inputs } = figure;
  /** @type {HTMLSelectElement | null} */
  const sizeMenu = element.querySelector("select.sizes");
  /** @type {HTMLSelectElement | null} */
  const setMenu = element.querySelector("select.sets");

  sizeMenu?.addEventListener("change", () => {
    vocabularies.choose(inputs.set, Number(sizeMenu.value));
  });
  setMenu?.addEventListener("change", () => {
    inputs.set = setMenu.value;
    figure.update();
  });
  figure.addEventListener("inputs", () => {
    const { sizes, index } = vocabularies.of(inputs.set), sets = [...vocabularies.sets.values()];
    if (sizeMenu) fill(sizeMenu, sizes.map(({ label }, at) => [`${at}`, label]), `${index}`);
    if (setMenu) fill(setMenu, sets.map(({ name, title }) => [name, title]), inputs.set);
  });
}

/**
 * @param {HTMLSelectElement} menu
 * @param {string[][]} entries Each a value and its label.
 * @param {string} chosen
 */
function fill(menu, entries, chosen) {
  const options = entries.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label)
  );
  patch(menu, options);
  // A menu that the reader has used no longer follows its `selected` attribute.
  if (menu.value !== chosen) menu.value = chosen;
}
