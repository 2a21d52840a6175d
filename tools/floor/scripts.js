// Prints, as JSON, the browser features that a TypeScript project's scripts use unguarded.
// The type checker tells `array.at` from any other `at`.
//
// A use is guarded by `?.` after a property, or by a comment that starts with "Guarded:", on its
// line or the one before.

import { dirname, relative, resolve } from "node:path";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";

const config = resolve(process.argv[2]);
const api = new API({ cwd: dirname(config) });
const [{ program, checker }] = api.createSnapshot({ openProjects: [config] }).getProjects();

const kebab = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const isBuiltIn = (symbol) =>
  symbol?.declarations.some(({ path }) => /lib\.[\w.]+\.ts$/.test(path));

function* descendants(node) {
  const children = [];
  node.forEachChild((child) => void children.push(child));
  for (const child of children) {
    yield child;
    yield* descendants(child);
  }
}

/** The names of a type and of all that it extends. A mixin's members are filed under these. */
function namesOf(type) {
  const name = type.getSymbol()?.name;
  const bases = type.isClassOrInterface() ? checker.getBaseTypes(type) : [];
  return [...(name ? [name] : []), ...bases.flatMap(namesOf)];
}

/** The names that the data might have for an identifier, most likely first. */
function featuresOf(name) {
  const { parent, text } = name;
  const symbol = checker.getSymbolAtLocation(name);
  if (!isBuiltIn(symbol)) return [];
  const global = [`api.${text}`, `api.Window.${text}`, `javascript.builtins.${text}`];
  if (parent.kind !== SyntaxKind.PropertyAccessExpression || parent.name !== name) return global;
  const declarer = symbol.getParent()?.name ?? "";
  if (declarer.startsWith("CSSStyle")) return [`css.properties.${kebab(text)}`];
  if (/^(window|self|globalThis)$/.test(parent.expression.getText())) return global;
  const receiver = checker.getNonNullableType(checker.getTypeAtLocation(parent.expression));
  const owners = [declarer, ...namesOf(receiver), parent.expression.getText()].map((owner) =>
    owner.replace(/^Readonly|Constructor$/, "").replace(/^(Big)?(U?int|Float)\d+.*/i, "TypedArray"),
  );
  return owners.flatMap((owner) => [
    `api.${owner}.${text}${owner === parent.expression.getText() ? "_static" : ""}`,
    `javascript.builtins.${owner.replace("IteratorObject", "Iterator")}.${text}`,
    `javascript.builtins.Intl.${owner}.${text}`,
  ]);
}

/** Events, options and animated properties, which a call names in its arguments. */
function* featuresInArguments(call, method, own) {
  const [first] = call.arguments ?? [];
  if (method === "addEventListener" && first?.kind === SyntaxKind.StringLiteral) {
    const targets = ["Element", "HTMLElement", "Document", "Window"];
    yield targets.map((target) => `api.${target}.${first.text}_event`);
  }
  for (const { kind, name } of descendants(call)) {
    if (kind !== SyntaxKind.PropertyAssignment && kind !== SyntaxKind.ShorthandPropertyAssignment) {
      continue;
    }
    const option = `options_${name.text}_parameter`;
    yield own.flatMap((each) => [
      `${each}.${option}`,
      `${each}.${method}.options_parameter.${option}`,
    ]);
    // In a keyframe, `offset` is its place in time.
    if (method === "animate" && name.text && name.text !== "offset") {
      yield [`css.properties.${kebab(name.text)}`];
    }
  }
}

/** @returns {Iterable<string[]>} For each feature, the names that it might have. */
function* featuresAt(node) {
  const { kind, parent, text } = node;
  if (kind === SyntaxKind.RegularExpressionLiteral) {
    // esbuild turns these into calls of RegExp, which then throw.
    if (/\(\?<[=!]/.test(text)) yield ["javascript.regular_expressions.lookbehind_assertion"];
    if (/\/\w*v\w*$/.test(text)) yield ["javascript.builtins.RegExp.unicodeSets"];
  } else if (kind === SyntaxKind.StringLiteral && parent.kind === SyntaxKind.CallExpression) {
    if (!/(all|closest|matches|querySelector(All)?)$/.test(parent.expression.getText())) return;
    for (const [, pseudo] of text.matchAll(/:([a-z-]+)/g)) yield [`css.selectors.${pseudo}`];
  } else if (kind === SyntaxKind.Identifier && parent.kind !== SyntaxKind.TypeReference) {
    const isProperty = parent.kind === SyntaxKind.PropertyAccessExpression && parent.name === node;
    const whole = isProperty ? parent : node;
    const isOperand = whole.parent.expression === whole;
    if (isProperty && isOperand && whole.parent.questionDotToken) return;
    const own = featuresOf(node);
    if (own.length === 0) return;
    yield own;
    if (isOperand && whole.parent.arguments) yield* featuresInArguments(whole.parent, text, own);
  }
}

const uses = [];
for (const path of program.getSourceFileNames().filter((each) => each.endsWith(".js"))) {
  const file = program.getSourceFile(path);
  const lines = file.text.split("\n");
  for (const node of descendants(file)) {
    for (const names of featuresAt(node)) {
      const { line } = file.getLineAndCharacterOfPosition(node.getStart());
      if (`${lines[line - 1]}${lines[line]}`.includes("// Guarded:")) continue;
      uses.push([`${relative(process.cwd(), path)}:${line + 1}`, names]);
    }
  }
}
api.close();
console.log(JSON.stringify(uses));
