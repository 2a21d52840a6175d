import assert from "node:assert/strict";
import { SEATS } from "../rivals/bluff.js";

/** @import { Client, Policy, Seat, View } from "./types.js" */

/** Six players in one room. A step is done when every one of them has been shown it. */
export class Table {
  /** @type {Seat[]} */
  #seats = [];
  /** @type {View[]} */
  #views = [];
  #awaited = { number: 0, seq: 0 };
  #unseen = new Set();
  #onSeenByAll = () => {};

  /** @type {(client: Client, address: string) => Promise<Table>} */
  static open = async (client, address) => {
    const table = new Table();
    table.#seats = await client(address, (seat, view) => table.#see(seat, view));
    return table;
  };

  /** Whether a round has ended, or none has been dealt. */
  get over() {
    return this.#views[0]?.over ?? true;
  }

  deal() {
    this.#seats[0].send("start");
    return this.#shown(this.#awaited.number + 1, 0);
  }

  /**
   * Make a move, and give the milliseconds from the tap to the last seat's update.
   * @param {Policy} policy
   */
  async move(policy) {
    const seat = this.#views.findIndex((view) => view.prompt);
    const view = this.#views[seat];
    assert(view?.prompt, "Nobody was asked to move");
    const answer = policy(view, view.prompt.actions);
    const tapped = performance.now();
    this.#seats[seat].send("act", { prompt: view.prompt.id, ...answer });
    await this.#shown(view.number, view.seq + 1);
    return performance.now() - tapped;
  }

  close() {
    for (const seat of this.#seats) seat.close();
  }

  /** @type {(number: number, seq: number) => Promise<void>} */
  #shown(number, seq) {
    this.#awaited = { number, seq };
    for (let seat = 0; seat < SEATS; seat++) this.#unseen.add(seat);
    return new Promise((resolve) => {
      this.#onSeenByAll = resolve;
    });
  }

  /** @type {(seat: number, view: View) => void} */
  #see(seat, view) {
    const last = this.#views[seat];
    if (last?.number === view.number && last.seq === view.seq) return;
    const { number, seq } = this.#awaited;
    assert(view.number === number && view.seq === seq, "A seat was shown a move nobody made");
    assert(view.you === seat, "A seat was shown another's view");
    assert(view.hand.length === view.seats[seat].cards, "A seat was shown the wrong hand");
    this.#views[seat] = view;
    this.#unseen.delete(seat);
    if (!this.#unseen.size) this.#onSeenByAll();
  }
}
