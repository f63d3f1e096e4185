/** Calls functions of Python scripts, in turn, inside one Pyodide. Arguments and results are JSON. */
import { loadPyodide } from "pyodide";
import { step } from "./step.js";

/**
 * @typedef {object} Job
 * @property {{script: string, name: string, arguments: unknown[]}[]} calls
 * @property {string} stdlib A standard library to use in place of Pyodide's own.
 * @property {Record<string, string>} files Files on this machine, by the path to give them.
 */

await step(async (/** @type {Job} */ { calls, stdlib, files }) => {
  const pyodide = await loadPyodide({
    stdLibURL: stdlib,
    // Bytecode that knows its lines, but not its columns, is a tenth smaller.
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
    stdout: console.error,
  });
  for (const [path, origin] of Object.entries(files)) {
    pyodide.FS.writeFile(path, await Deno.readFile(origin));
  }
  return calls.map((call) => {
    const work = pyodide.runPython(`${call.script}\n${call.name}`, { globals: pyodide.toPy({}) });
    const result = work(...call.arguments.map((value) => pyodide.toPy(value)));
    return result.toJs({ dict_converter: Object.fromEntries });
  });
});
