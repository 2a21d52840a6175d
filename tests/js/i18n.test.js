import assert from "node:assert/strict";
import { test } from "node:test";

const catalog = {};
globalThis.catalogs = { hi: catalog };
globalThis.document = { documentElement: { lang: "hi" } };
const { englishOf, gettext, isolate, keyOf, ngettext } = await import(
  "../../static/js/lib/i18n.js"
);
catalog[keyOf("Pass")] = "पास";
catalog[keyOf("%(count)s card")] = ["%(count)s पत्ता", "%(count)s पत्ते"];

test("a text is translated, or else stays in English", () => {
  assert.deepEqual([gettext("Pass"), gettext("Play")], ["पास", "Play"]);
  assert.equal(englishOf("पास"), "Pass");
});

test("the count picks the form, with or without a translation", () => {
  const forms = (one, many) => [1, 2].map((count) => ngettext(one, many, count));
  assert.deepEqual(forms("%(count)s card", "%(count)s cards"), ["1 पत्ता", "2 पत्ते"]);
  assert.deepEqual(forms("%(count)s win", "%(count)s wins"), ["1 win", "2 wins"]);
});

test("what people typed is isolated, and never read as a pattern", () => {
  const text = gettext("%(name)s: %(count)s", { name: "$& %(count)s", count: 3 });
  assert.equal(text, "\u2068$& %(count)s\u2069: 3");
});

test("a name is isolated only once, and an empty one not at all", () => {
  assert.deepEqual([isolate(isolate("Ira")), isolate("")], ["\u2068Ira\u2069", ""]);
});
