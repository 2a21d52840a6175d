// The load generator. Usage: node players.js PROTOCOL PORT
// Each line of input is an order, in JSON. The line that answers it says what was played, and
// comes only when nothing is in flight, so the caller can read the server's CPU time around it.

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { CLIENTS } from "./clients.js";
import { endless, ordinary } from "./policies.js";
import { Table } from "./table.js";

const STALL_SECONDS = 30;
const SET_UP_AT_ONCE = 8;
/** About how long a round of the ordinary policy is. */
const ROUND_MOVES = 90;

const [protocol, port] = process.argv.slice(2);
const open = () => promptly(Table.open(CLIENTS[protocol], `127.0.0.1:${port}`));

/** @type {Table[]} */
const tables = [];
/** @type {number[]} */
let waits = [];
let rounds = 0;

/** @type {Record<string, (order: any) => Promise<unknown>>} */
const ORDERS = {
  /** Add tables, with everyone connected. */
  open: ({ count }) => inLanes(SET_UP_AT_ONCE, count, async () => tables.push(await open())),

  deal: () =>
    inLanes(
      SET_UP_AT_ONCE,
      tables.length,
      async (index) => tables[index].over && promptly(tables[index].deal()),
    ),

  /** Keep the first table's clock from running out while it is the only one dealt. */
  nudge: () => move(tables[0], endless),

  /** Put the tables at every stage of a round, so that rounds end at their usual rate. */
  stagger: () =>
    everyTable(async (table, share) => {
      for (let made = 0; made < share * ROUND_MOVES; made++) await move(table);
    }),

  /** Play flat out. */
  rush({ seconds }) {
    const end = performance.now() + seconds * 1000;
    return everyTable(async (table) => {
      while (performance.now() < end) await move(table);
    });
  },

  /** Make `moves` in rounds that never end. The tables take turns, `at_once` at a time. */
  drag_on({ moves, at_once }) {
    return inLanes(at_once, moves, async () => {
      const table = /** @type {Table} */ (tables.shift());
      await move(table, endless);
      tables.push(table);
    });
  },

  /** A move at each table every `gap` seconds, spread evenly. */
  pace({ laps, gap }) {
    const start = performance.now();
    return everyTable(async (table, share) => {
      for (let lap = 0; lap < laps; lap++) {
        await sleep(Math.max(0, start + (lap + share) * gap * 1000 - performance.now()));
        await move(table);
      }
    });
  },

  /** Keep `count` rooms going. Each is left after one round, or every fourth in the middle. */
  churn({ count, seconds, gap }) {
    const end = performance.now() + seconds * 1000;
    let made = 0;
    const lane = async () => {
      while (performance.now() < end) {
        let patience = ++made % 4 ? Infinity : ROUND_MOVES / 4;
        const table = await open();
        await promptly(table.deal());
        while (!table.over && patience-- > 0 && performance.now() < end) {
          await sleep(gap * 1000);
          waits.push(await promptly(table.move(ordinary)));
        }
        rounds += Number(table.over);
        table.close();
      }
    };
    return Promise.all(Array.from({ length: count }, lane));
  },
};

/** @param {Table} table */
async function move(table, policy = ordinary) {
  waits.push(await promptly(table.move(policy)));
  if (table.over) {
    rounds += 1;
    await promptly(table.deal());
  }
}

/** @param {(table: Table, share: number) => Promise<void>} play */
function everyTable(play) {
  return Promise.all(tables.map((table, index) => play(table, index / tables.length)));
}

/** @type {(lanes: number, count: number, job: (index: number) => Promise<unknown>) => Promise<unknown>} */
function inLanes(lanes, count, job) {
  let next = 0;
  const lane = async () => {
    while (next < count) await job(next++);
  };
  return Promise.all(Array.from({ length: lanes }, lane));
}

/** @type {<T>(step: Promise<T>) => Promise<T>} */
function promptly(step) {
  const alarm = setTimeout(() => {
    throw new Error(`A table stalled for ${STALL_SECONDS} seconds`);
  }, STALL_SECONDS * 1000);
  return step.finally(() => clearTimeout(alarm));
}

for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  waits = [];
  rounds = 0;
  await ORDERS[order.name](order);
  const sorted = Float64Array.from(waits).sort();
  const [p50, p99] = [0.5, 0.99].map((share) => sorted[Math.ceil(share * sorted.length) - 1] ?? 0);
  console.log(JSON.stringify({ moves: waits.length, rounds, p50, p99 }));
}
process.exit();
