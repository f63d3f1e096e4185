import { Buffer } from "node:buffer";
import { basename, dirname } from "node:path";
import * as esbuild from "esbuild";
import { packagePath } from "./packages.js";
import { step } from "./step.js";
import { TARGETS } from "./targets.js";

/** @type {esbuild.Plugin} */
const denoPackages = {
  name: "deno-packages",
  setup(build) {
    // Pyodide imports these only when it runs in Node.
    build.onResolve({ filter: /^(node:|ws$)/ }, () => ({ external: true }));
    build.onResolve({ filter: /^[@a-z]/ }, ({ path, kind }) => {
      const isPackage = kind !== "url-token" || path[0] === "@";
      return isPackage ? { path: packagePath(path) } : undefined;
    });
  },
};

await step(async (/** @type {string[]} */ entries) => {
  const bundles = await Promise.all(entries.map(bundle));
  await esbuild.stop();
  return bundles;
});

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [entry],
    absWorkingDir: dirname(entry),
    outdir: "out",
    write: false,
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    target: TARGETS,
    assetNames: "[name]-[hash]",
    // Every supported browser reads WOFF2, which the style sheets name first.
    loader: { ".woff2": "file", ".woff": "empty", ".ttf": "empty" },
    plugins: [denoPackages],
  });
  const isFont = (/** @type {esbuild.OutputFile} */ file) => Number(file.path.endsWith(".woff2"));
  return outputFiles
    .sort((a, b) => isFont(a) - isFont(b))
    .map((file) => [basename(file.path), Buffer.from(file.contents).toString("base64")]);
}
