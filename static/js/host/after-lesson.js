import { byId } from "../lib/dom.js";

/**
 * Tell a learner that real deals are longer, and not so kind.
 * @param {import("../room/session.js").Session} session
 */
export function runAfterLesson(session) {
  session.watch(({ practice }) => {
    const { round } = session;
    byId("after-lesson").hidden = !(practice && round?.over && round.options.lesson);
  });
}
