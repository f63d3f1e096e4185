import { packagePath } from "./packages.js";
import { step } from "./step.js";

await step((/** @type {string[]} */ names) =>
  Object.fromEntries(names.map((name) => [name, packagePath(name)]))
);
