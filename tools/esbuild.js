// Runs esbuild for tools/bundles.py, and prints the files and what each page imports, as JSON.

import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, posix, relative } from "node:path";
import { build } from "esbuild";

/** @import { BuildOptions, Metafile, Plugin } from "esbuild" */

const STATIC = realpathSync(process.argv[2]);
const { browserslist } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url)));
const TARGETS = browserslist.map((each) => each.replace(" >= ", ""));
const OUTPUT = join(STATIC, "bundles");
/** @type {Record<string, string>} */
const files = {};

/** @param {string} path */
const slashed = (path) => path.replaceAll("\\", "/");

/** @param {BuildOptions} options */
function bundle(options) {
  return build({
    absWorkingDir: STATIC,
    outbase: ".",
    outdir: OUTPUT,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: TARGETS,
    tsconfigRaw: {},
    loader: { ".svg": "file", ".png": "file" },
    assetNames: "[dir]/[name]",
    metafile: true,
    write: false,
    ...options,
  });
}

/** @param {BuildOptions} options */
async function emit(options) {
  const { outputFiles, metafile } = await bundle(options);
  for (const { path, contents } of outputFiles) {
    files[slashed(relative(OUTPUT, path))] = Buffer.from(contents).toString("base64");
  }
  return metafile;
}

/**
 * A file and all that it imports at once.
 * @param {Metafile["inputs" | "outputs"]} graph @param {string} start
 */
function reach(graph, start) {
  const found = new Set([start]);
  for (const file of found) {
    for (const { kind, path } of graph[file].imports) {
      if (kind === "import-statement" && path in graph) found.add(path);
    }
  }
  return [...found];
}

/**
 * esbuild makes a chunk for each set of entries that share a module, which would cut a page's first
 * scripts into twenty requests. If every later part imports all of them, they stay in one chunk.
 * @param {string[]} first @param {string[]} parts @returns {Plugin}
 */
function keepTogether(first, parts) {
  const imports = first.map((file) => `import ${JSON.stringify(join(STATIC, file))};`).join("\n");
  return {
    name: "keep-together",
    setup({ onLoad }) {
      onLoad({ filter: /\.js$/ }, ({ path }) =>
        parts.includes(slashed(relative(STATIC, path)))
          ? { contents: `${readFileSync(path, "utf8")}\n${imports}` }
          : undefined,
      );
    },
  };
}

/**
 * `js/NAME.js` becomes `bundles/js/NAME.js`, and its later parts go into `bundles/js/NAME/`.
 * @param {string} page
 */
async function buildPage(page) {
  const { metafile: plan } = await bundle({ entryPoints: [page], splitting: true });
  const first = reach(plan.inputs, page);
  const parts = Object.values(plan.outputs)
    .flatMap(({ entryPoint }) => (entryPoint && !first.includes(entryPoint) ? [entryPoint] : []))
    .sort();
  const folder = page.replace(/\.js$/, "");
  /** @param {string} file */
  const nameOf = (file) =>
    file === page ? folder : posix.join(folder, posix.relative("js", file)).replace(/\.js$/, "");
  const { outputs } = await emit({
    entryPoints: [page, ...parts].map((file) => ({ in: file, out: nameOf(file) })),
    splitting: true,
    chunkNames: `${folder}/shared-[hash]`,
    plugins: [keepTogether(first.slice(1), parts)],
  });
  /** @param {string} file */
  const needs = (file) => reach(outputs, `bundles/${nameOf(file)}.js`);
  return Object.fromEntries([page, ...parts].map((file) => [file, needs(file)]));
}

/** A stylesheet that no other imports is one that a page asks for. @param {string[]} sheets */
async function buildStyles(sheets) {
  const { metafile } = await bundle({ entryPoints: sheets });
  const imported = Object.values(metafile.inputs).flatMap(({ imports }) => imports);
  const entryPoints = sheets.filter((sheet) => !imported.some(({ path }) => path === sheet));
  await emit({ entryPoints });
}

const sources = readdirSync(STATIC, { recursive: true }).map(slashed).sort();
/** @param {RegExp} pattern */
const matching = (pattern) => sources.filter((file) => pattern.test(file));

const pages = {};
for (const page of matching(/^js\/[^/]+\.js$/)) pages[page] = await buildPage(page);
await emit({ entryPoints: matching(/^js\/.+\/worklet\.js$|^worker\/[^/]+\.js$/) });
await emit({ entryPoints: matching(/^js\/inline\/.+\.js$/), format: "iife", target: "es5" });
await buildStyles(matching(/^css\/.+\.css$/));
console.log(JSON.stringify({ files, pages }));
