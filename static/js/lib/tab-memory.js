// What outlasts a reload, and is gone once the tab is closed. Storage can be blocked.

/**
 * One value at a time is kept under a name, and is recalled only for the same `occasion`.
 * @param {string} name @param {() => string} occasion
 */
export function tabMemory(name, occasion) {
  const key = `mandli.${name}`;
  return {
    /** @param {unknown} value Undefined forgets. */
    remember(value) {
      try {
        if (value === undefined) sessionStorage.removeItem(key);
        else sessionStorage.setItem(key, JSON.stringify([occasion(), value]));
      } catch {}
    },
    recall() {
      try {
        const [keptFor, value] = JSON.parse(sessionStorage.getItem(key) ?? "[]");
        return keptFor === occasion() ? value : undefined;
      } catch {}
    },
  };
}
