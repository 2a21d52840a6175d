// Runs in the page. It knows nothing of Mandli's screens: it finds every line of text and every
// control, and reports those that are cut off, out of reach, or hidden by something else.

/** With `inView`, a selector, what lies in those parts must be seen without any scrolling. */
export default function layoutFaults(inView) {
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  /** Pixels of overlap that are only rounding. */
  const SLACK = 1.5;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();
  const styleOf = remembered((element) => {
    const { display, position, clipPath, overflowX, overflowY } = getComputedStyle(element);
    return { display, position, clipPath, overflowX, overflowY };
  });

  function remembered(find) {
    const known = new Map();
    return (key) => known.get(key) ?? known.set(key, find(key)).get(key);
  }

  function label(node) {
    const element = node.nodeType === Node.TEXT_NODE ? node.parentElement : node;
    const named = element.closest("[class], [id]") ?? element;
    const name = named.id ? `#${named.id}` : `${named.localName}.${[...named.classList].join(".")}`;
    return `${name} "${node.textContent.trim().replace(/\s+/g, " ").slice(0, 30)}"`;
  }

  /** The element and its ancestors, as far as they can clip or scroll it. */
  const holders = remembered((element) => {
    if (element === document.documentElement) return [];
    const { display, position } = styleOf(element);
    const outer = position === "fixed" ? [] : holders(element.parentElement);
    return display === "contents" ? outer : [element, ...outer];
  });

  function isShown(element) {
    let boxed = element;
    while (styleOf(boxed).display === "contents") boxed = boxed.parentElement;
    if (!boxed.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    // Text for screen readers alone is clipped to nothing on purpose.
    return !holders(element).some((it) => styleOf(it).clipPath === "inset(50%)");
  }

  /** A line's box has room for accents and tails. The letters' bodies fill its middle. */
  function ink({ left, right, top, bottom, height }) {
    return { left, right, top: top + height * 0.27, bottom: bottom - height * 0.27 };
  }

  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 1).map(ink);
  }

  function findThings() {
    const found = [];
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const element = node.parentElement;
      if (!node.data.trim() || element.closest("select, textarea") || !isShown(element)) continue;
      // A range in a picture ignores the squeezing of its text.
      const boxes = () =>
        element.closest("svg") ? [ink(element.getBoundingClientRect())] : linesOf(node);
      found.push({ node, element, isText: true, boxes });
    }
    for (const element of scope.querySelectorAll(CONTROLS)) {
      if (!isShown(element)) continue;
      found.push({ node: element, element, boxes: () => [...element.getClientRects()] });
    }
    return found;
  }

  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const AXES = [
    { from: "left", to: "right", overflow: "overflowX", scroll: "scrollLeft" },
    { from: "top", to: "bottom", overflow: "overflowY", scroll: "scrollTop" },
  ];

  /** How far a scroller can move its content, each way. */
  const reaches = remembered(() => ({}));
  function reachOf(scroller, { scroll }) {
    const known = reaches(scroller);
    if (!known[scroll]) {
      const now = scroller[scroll];
      known[scroll] = [-1e6, 1e6].map((far) => {
        scroller[scroll] = far;
        return scroller[scroll] - now;
      });
      scroller[scroll] = now;
    }
    return known[scroll];
  }

  /** What someone typed may end in an ellipsis, if a few letters of it are left. */
  function mayShorten(element, holder) {
    const { textOverflow, fontSize } = getComputedStyle(holder);
    const isTyped = element.closest("bdi") || holder.querySelector("bdi");
    return textOverflow === "ellipsis" && isTyped && holder.clientWidth >= parseFloat(fontSize) * 2;
  }

  /** The part of a box that is meant to be seen, or null after reporting that it is cut. */
  function uncut({ node, element, isText }, { left, right, top, bottom }) {
    const box = { left, right, top, bottom };
    const chain = holders(element);
    const isFixed = styleOf(chain.at(-1)).position === "fixed";
    for (const axis of AXES) {
      const { from, to } = axis;
      let span = [box[from], box[to]];
      const fits = (frame, [back, on] = [0, 0]) =>
        span[0] >= frame[from] + back - SLACK && span[1] <= frame[to] + on + SLACK;
      for (const holder of chain.slice(isText ? 0 : 1)) {
        const overflow = styleOf(holder)[axis.overflow];
        // A label must stay inside its button even where nothing would clip it.
        if (overflow === "visible" && !holder.matches("button")) continue;
        const frame = holder.getBoundingClientRect();
        // A row may scroll sideways, but a column that does so has burst its width.
        const bursts = from === "left" && holder.scrollHeight > holder.clientHeight + SLACK;
        if (scrolls(overflow) && !bursts && fits(frame, reachOf(holder, axis))) {
          span = [frame[from], frame[to]];
        } else if (!fits(frame) && from === "left" && mayShorten(element, holder)) {
          span = [Math.max(span[0], frame.left), Math.min(span[1], frame.right)];
          [box.left, box.right] = span;
        } else if (!fits(frame))
          return void faults.add(`${label(node)} is cut by ${label(holder)}`);
      }
      const page = document.scrollingElement;
      const view = { left: 0, top: 0, right: page.clientWidth, bottom: page.clientHeight };
      if (!fits(view, from === "top" && !isFixed ? reachOf(page, axis) : [0, 0])) {
        return void faults.add(`${label(node)} is off the screen`);
      }
    }
    return box;
  }

  /** A word of ours that is split over two lines had too little room. */
  function checkWords({ node, element }) {
    if (element.closest("bdi, code, [translate=no]")) return;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{M}]{2,}/gu)) {
      const [first, ...rest] = linesOf(node, index, index + word.length);
      if (rest.some(({ top }) => top > first.bottom)) faults.add(`${label(node)} splits "${word}"`);
    }
  }

  /** A list shows its choice on one line, and cuts it without a sign. */
  function checkChoice(select) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(select);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
    const choice = select.selectedOptions[0]?.label ?? "";
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (pen.measureText(choice).width > room) faults.add(`${label(select)} cuts "${choice}"`);
  }

  function paints(element) {
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
    if (opacity === "0") return false;
    const isClear = backgroundColor === "rgba(0, 0, 0, 0)" && backgroundImage === "none";
    return !isClear || element.matches("img, svg *");
  }

  /** Whatever lies over a thing at a point. The parts of one picture or button may overlap. */
  function coverAt({ element, isText }, x, y) {
    const whole = element.closest(CONTROLS) ?? element.closest("svg");
    for (const above of document.elementsFromPoint(x, y)) {
      if (above.contains(element) || (!isText && element.contains(above))) return null;
      if (whole?.contains(above)) continue;
      if (paints(above) || (!isText && above.matches(CONTROLS))) return above;
    }
    return null;
  }

  /** Undefined when nothing covers the box, or `true` when it is scrolled out of sight. */
  function coverOf(thing, box) {
    const frames = holders(thing.element)
      .filter((it) => scrolls(styleOf(it).overflowY))
      .map((it) => it.getBoundingClientRect());
    frames.push({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    const across = Math.min(8, Math.max(2, Math.round(width / 14)));
    let unseen;
    for (let step = 0; step < across; step++) {
      const x = box.left + (width * (step + 0.5)) / across;
      const y = box.top + height * (step % 2 ? 0.75 : 0.25);
      if (frames.some((it) => x < it.left || x >= it.right || y < it.top || y >= it.bottom)) {
        unseen = true;
        continue;
      }
      const cover = coverAt(thing, x, y);
      if (cover) return cover;
    }
    return unseen;
  }

  /** A sticky heading hides nothing, so long as scrolling brings the thing out from under it. */
  function checkCover(thing, line) {
    let cover = coverOf(thing, uncutNow(thing, line));
    for (const block of ["center", "end", "start"]) {
      if (!cover || (cover === true && block !== "center")) return;
      thing.element.scrollIntoView({ block, inline: "center" });
      cover = coverOf(thing, uncutNow(thing, line));
    }
    if (cover instanceof Element) faults.add(`${label(thing.node)} is under ${label(cover)}`);
  }

  function uncutNow(thing, line) {
    const { left, top, bottom } = thing.boxes()[line];
    const { inset, width } = thing.lines[line];
    return { left: left + inset, right: left + inset + width, top, bottom };
  }

  /** A box of its own that scrolls, such as a long confession, need only be in view itself. */
  function checkInView({ node, element, lines }) {
    const part = element.closest(inView);
    const scrollers = holders(element).filter((it) => scrolls(styleOf(it).overflowY));
    const own = scrollers.findLast((it) => it !== part && part.contains(it));
    const boxes = own ? [own.getBoundingClientRect()] : lines.map(({ box }) => box);
    const frames = scrollers.filter((it) => it.contains(part));
    for (const frame of frames.map((it) => it.getBoundingClientRect())) {
      const isOut = ({ top, bottom }) => top < frame.top - SLACK || bottom > frame.bottom + SLACK;
      if (boxes.some(isOut)) faults.add(`${label(node)} is out of view`);
    }
  }

  /** Letters have no background to be found by, so lines of text are compared with each other. */
  function checkCollisions(texts) {
    const layerOf = (element) =>
      holders(element).find(
        (it) => scrolls(styleOf(it).overflowY) || /fixed|sticky/.test(styleOf(it).position),
      );
    const lines = texts.flatMap((thing) => {
      const [layer, whole] = [layerOf(thing.element), thing.element.closest(CONTROLS)];
      return thing.lines.map(({ box }) => ({ ...box, thing, layer, whole }));
    });
    for (const [index, a] of lines.entries()) {
      for (const b of lines.slice(index + 1)) {
        if (a.thing === b.thing || a.layer !== b.layer || (a.whole && a.whole === b.whole))
          continue;
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > SLACK && down > SLACK) {
          faults.add(`${label(a.thing.node)} runs into ${label(b.thing.node)}`);
        }
      }
    }
  }

  const things = findThings().filter((thing) => {
    thing.lines = thing.boxes().map((whole) => {
      const box = uncut(thing, whole);
      return box && { box, inset: box.left - whole.left, width: box.right - box.left };
    });
    return thing.lines.every(Boolean);
  });
  const texts = things.filter(({ isText }) => isText);
  for (const text of texts) if (text.lines.length > 1) checkWords(text);
  for (const { node } of things) if (node.localName === "select") checkChoice(node);
  checkCollisions(texts);
  for (const thing of things) if (inView && thing.element.closest(inView)) checkInView(thing);

  // Hit-testing passes over whatever takes no taps, but that can hide things too.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);
  const scrolled = [...document.querySelectorAll("*")]
    .filter((it) => it.scrollHeight > it.clientHeight || it.scrollWidth > it.clientWidth)
    .map((it) => [it, it.scrollLeft, it.scrollTop]);
  for (const thing of things) for (const line of thing.lines.keys()) checkCover(thing, line);
  for (const [scroller, x, y] of scrolled) scroller.scrollTo(x, y);
  document.adoptedStyleSheets.pop();
  return [...faults];
}
