import type { LogEvent, NameOf } from "../types.js";

/** Translations into the voice's language, which need not be the page's. */
export type Words = ReturnType<typeof import("../lib/i18n.js").wordsOf> & {
  /** The same, for a name that is already in the page's language. */
  again(text: string): string;
};

/** A public event as a short sentence for the ear, or "" if it is not worth saying. */
export type Spoken<E extends LogEvent = LogEvent> = (
  event: E,
  nameOf: NameOf,
  words: Words,
) => string;
