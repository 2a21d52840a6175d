// What the scripts use that Chrome 90 lacks. `site.js` runs this before any other module.

/** @param {object} owner @param {string} name @param {Function} value */
function supply(owner, name, value) {
  if (name in owner) return;
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

/** @this {unknown[]} @param {number} index */
function at(index) {
  return this[index < 0 ? this.length + index : index];
}

/** @this {unknown[]} @param {(each: unknown, index: number, all: unknown[]) => unknown} test */
function findLast(test) {
  for (let index = this.length - 1; index >= 0; index--) {
    if (test(this[index], index, this)) return this[index];
  }
}

/** @param {unknown} error */
function reportError(error) {
  setTimeout(() => {
    throw error;
  });
}

supply(Array.prototype, "at", at);
supply(Array.prototype, "findLast", findLast);
supply(globalThis, "reportError", reportError);
