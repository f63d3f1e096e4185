/** Brings the built page to life. The article is whole without it. */
import { useMeasure } from "./paint/text.js";
import { all, onClick } from "./page/dom.js";
import { client } from "./page/engine/client.js";
import { connectEngine } from "./page/engine/connect.js";
import { SCRIPT_STARTED } from "./page/engine/lost-script.js";
import { vocabularies } from "./page/engine/vocabulary.js";
import { Explore, leaveForExplore } from "./page/explore/explore.js";
import { connectChanges } from "./page/figure/changes.js";
import { connectDrawer } from "./page/figure/drawer.js";
import { connectFields } from "./page/figure/fields.js";
import { Figure } from "./page/figure/figure.js";
import { Gestures } from "./page/figure/gestures.js";
import { connectKeys } from "./page/figure/keys.js";
import { emsOf } from "./page/figure/measure.js";
import { neighboursIn } from "./page/figure/neighbours.js";
import { connectNotes } from "./page/figure/notes.js";
import { connectPickers } from "./page/figure/pickers.js";
import { keepVocabularies, keepWork } from "./page/figure/saved.js";
import { connectScrubber } from "./page/figure/scrubber.js";
import { connectSharing } from "./page/figure/sharing.js";
import { connectToolbar } from "./page/figure/toolbar.js";
import { watch } from "./page/figure/watch.js";
import { followLinks } from "./page/links.js";
import { connectMap } from "./page/map/map.js";
import { connectContents } from "./page/reading/contents.js";
import { connectProse } from "./page/reading/prose.js";
import { connectPlace, settleLayout } from "./page/reading/settle.js";
import { connectTheme } from "./page/reading/theme.js";
import { inSlices } from "./page/slices.js";
import { showEmbedded } from "./page/solo/embed.js";
import { Presenter } from "./page/solo/presenter.js";
import { Exercise } from "./page/teach/exercise.js";
import { connectGuess } from "./page/teach/guess.js";
import { connectHandIn } from "./page/teach/hand-in.js";

document.dispatchEvent(new Event(SCRIPT_STARTED));
inSlices(start());

function* start() {
  connectEngine();
  yield;
  connectTheme();
  connectContents();
  useMeasure(emsOf);

  const figures = [];
  for (const element of all(document, "figure[data-figure]")) {
    yield;
    const figure = new Figure(element);
    connect(figure);
    figures.push(figure);
  }
  if (document.documentElement.classList.contains("embedded")) showEmbedded(figures);
  else yield* showPage(figures);
  figures.forEach(watch);
}

/** @param {Figure[]} figures */
function* showPage(figures) {
  const explorer = figures.find(({ editor }) => editor);
  const explore = explorer?.editor ? new Explore(explorer, explorer.editor) : undefined;
  yield;
  connectProse(figures);
  keepVocabularies();
  new Presenter();

  const exercises = [];
  for (const figure of figures.filter((each) => each !== explorer)) {
    yield;
    if (figure.element.querySelector(".exercise")) exercises.push(new Exercise(figure));
    else keepWork(figure);
    onClick(figure.element, "open", () => {
      if (explore) explore.takeOver(figure);
      else leaveForExplore(figure);
    });
  }
  yield;
  connectHandIn(exercises);
  all(document, ".guess").forEach(connectGuess);
  followLinks(figures, explore);

  for (const figure of figures) vocabularies.addEventListener("change", () => figure.update());
  connectPlace();
  // This waits for Python, so as not to slow its answers.
  client.settled.then(() => settleLayout(() => client.isAnswering));
}

/** @param {Figure} figure */
function connect(figure) {
  const neighbours = neighboursIn(figure);
  const pick = figure.scene.map ? connectMap(figure) : neighbours.pick;
  new Gestures(figure, pick);
  connectKeys(figure, pick);
  connectToolbar(figure, neighbours);
  connectScrubber(figure);
  connectFields(figure);
  connectPickers(figure);
  connectNotes(figure);
  connectChanges(figure);
  connectDrawer(figure);
  connectSharing(figure);
}
