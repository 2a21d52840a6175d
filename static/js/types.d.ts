// The server's messages (docs/protocol.md), and what a game's renderer gives the room.

export interface Person {
  member: number;
  name: string;
  colour: string;
}

export interface Member extends Person {
  online: boolean;
  watching: boolean;
}

export interface Total extends Person {
  place: number;
  points: number;
  rounds: number;
  wins: number;
}

export interface Room {
  release: string;
  code: string;
  you: number | null;
  host: number | null;
  members: Member[];
  settings: { game: string; mode: "saath" | "door"; turn_seconds: number; locked: boolean };
  min_seats: number;
  max_seats: number;
  totals: Total[];
}

export interface LogEvent {
  n: number;
  kind: string;
  timed_out?: boolean;
}

export interface Round {
  game: string;
  number: number;
  seq: number;
  over: boolean;
  closed?: boolean;
  paused: "host" | "empty" | "idle" | null;
  ms_since_end?: number;
  clocks: { seat: number; ms_left: number; ms_total: number }[];
  seats: { member: number; cards: number; left: boolean }[];
  you: number | null;
  prompt: { id: string } | null;
  events: LogEvent[];
  points: number[] | null;
  scores?: { parts: Record<string, number>; won: boolean }[];
}

export type NameOf = (seat: number) => string;

/** What the room lends a game to draw on. */
export interface Stage {
  centre: HTMLElement;
  /** Null on a big screen. */
  controls: HTMLElement | null;
  seatElement(seat: number): HTMLElement;
  nameOf: NameOf;
  /** False while offline, paused by the host, or waiting to hear of the last answer. */
  canAct(): boolean;
  act(prompt: string, answer: object): void;
}

export interface Line {
  text: string;
  seat?: number;
  notable?: boolean;
  /** The table itself shows it, so the line under the table can tell what came before. */
  onTable?: boolean;
}

/** The exports of `games/SLUG/index.js`. Each game narrows the round and its events. */
export interface Game<R extends Round = Round, E extends LogEvent = LogEvent> {
  /** Called for each deal. `news` is what to animate; `log` is everything so far. */
  mount(stage: Stage): { show(round: R, news: E[], log: E[]): void };
  describe(event: E, nameOf: NameOf): Line;
  /** A word to show beside a seat. */
  seatNote(round: R, seat: number): string;
  /** Read out when it becomes the viewer's turn. */
  turnHint(round: R): string;
  scorePart(key: string, points: number): string;
  /** The round's last moment, shown above its result. */
  finale(log: E[], nameOf: NameOf, animated: boolean): HTMLElement | null;
}
