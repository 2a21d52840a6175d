// Only for what the oldest browsers lack, by `browserslist` in package.json. Biome does the rest.

import css from "@eslint/css";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";

const LATER = ["es2022", "es2023", "es2024", "es2025", "es2026", "esnext"];
const newer = LATER.flatMap((year) => [year, `${year}-intl-api`]).flatMap((name) =>
  Object.entries(es.configs[`flat/no-new-in-${name}`]?.rules ?? {}),
);
const ALLOWED = [
  // esbuild lowers these, or both browsers have them, or the one use is guarded.
  ...["class-fields", "class-instance-fields", "class-static-fields", "class-private-fields"],
  ...["class-private-methods", "top-level-await", "intl-segmenter", "intl-supportedvaluesof"],
  // lib/polyfills.js supplies the first two, and the check cannot tell an array from a string.
  ...["array-prototype-at", "string-prototype-at", "array-prototype-findlast-findlastindex"],
];
/** Each exception is in both browsers, is lowered by esbuild, or only decorates. */
const STYLES = {
  available: 2021,
  allowProperties: [
    ...["accent-color", "appearance", "color-scheme", "mask", "outline"],
    ...["overscroll-behavior", "scrollbar-width", "text-wrap", "user-select"],
  ],
  allowPropertyValues: { "overflow-wrap": ["anywhere"], "font-family": ["ui-monospace"] },
  allowSelectors: ["backdrop", "focus-visible", "marker"],
};

export default [
  { ignores: ["static/bundles/"] },
  {
    files: ["**/*.css"],
    plugins: { css },
    language: "css/css",
    languageOptions: { tolerant: true },
    rules: { "css/use-baseline": ["error", STYLES] },
  },
  {
    files: ["**/*.js"],
    plugins: { compat, "es-x": es },
    settings: {
      lintAllEsApis: true,
      polyfills: ["reportError", "Intl.supportedValuesOf"],
      "es-x": { aggressive: true },
    },
    rules: {
      "compat/compat": "error",
      // Without types, an array's `map` and `filter` would be taken for an iterator's.
      ...Object.fromEntries(newer.filter(([rule]) => !rule.includes("iterator-prototype"))),
      ...Object.fromEntries(ALLOWED.map((name) => [`es-x/no-${name}`, "off"])),
      "es-x/no-regexp-lookbehind-assertions": "error",
      "no-restricted-properties": ["error", { property: "findLastIndex" }, { property: "inert" }],
    },
  },
];
