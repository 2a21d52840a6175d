// The server's messages (docs/protocol.md), and what a game's renderer gives the room.

export interface Person {
  member: number;
  name: string;
  colour: string;
  bot?: string | null;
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

export type Options = Record<string, string | number | boolean>;

/** A switch, or a list if it has `choices`: their labels, by value. */
export interface Option {
  label: string;
  detail?: string;
  choices?: Record<string, string>;
}

export interface Claim {
  claim: number;
  member: number;
  pin: string;
}

export interface Room {
  release: string;
  code: string;
  you: number | null;
  host: number | null;
  stand_in_host: boolean;
  members: Member[];
  founder: number | null;
  settings: {
    name: string;
    game: string;
    options: Options;
    mode: "saath" | "door";
    turn_seconds: number;
    locked: boolean;
    watchers_speak: boolean;
    mind_seats: boolean;
    hints: boolean;
  };
  bot_levels: string[];
  former: Person[];
  claims: Claim[];
  season: number;
  edition: string;
  min_seats: number;
  max_seats: number;
  totals: Total[];
}

export interface LogEvent {
  n: number;
  kind: string;
  timed_out?: boolean;
  stand_in?: boolean;
}

export interface Round {
  game: string;
  number: number;
  options: Options;
  seq: number;
  over: boolean;
  evening: number;
  with_bots: boolean;
  closed?: boolean;
  set_aside?: boolean;
  paused: "host" | "empty" | "idle" | null;
  ms_since_end?: number;
  clocks: { seat: number; ms_left: number; ms_total: number }[];
  seats: { member: number; cards: number; left: boolean }[];
  you: number | null;
  prompt: { id: string } | null;
  prompts: { id: string }[];
  events: LogEvent[];
  points: number[] | null;
  scores?: { parts: Record<string, number>; won: boolean }[];
}

export type NameOf = (seat: number) => string;

/** What the room lends a game to draw on. */
export interface Stage {
  centre: HTMLElement;
  /** Null on a big screen and in a replay. */
  controls: HTMLElement | null;
  seatElement(seat: number): HTMLElement;
  nameOf: NameOf;
  /** False while offline, paused by the host, or waiting to hear of the last answer. */
  canAct(): boolean;
  act(prompt: string, answer: object): void;
  /** Type to the table, while the game gives this seat the floor. False if it was not sent. */
  say(text: string): boolean;
  /** Whether the room wants first-timers helped. */
  hints(): boolean;
  /** Milliseconds since the round being shown arrived, for counting its times down. */
  age(): number;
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
  mount(stage: Stage): {
    /** Called after every change, often with the same round. A replay also goes backwards. */
    show(round: R, news: E[], log: E[]): void;
    heard?(seat: number, text: string): void;
  };
  options: Record<string, Option>;
  /** The line that tells everyone, before the deal, what is about to be played. */
  terms(options: Options): string;
  describe(event: E, nameOf: NameOf): Line;
  /** A word to show beside a seat. */
  seatNote(round: R, seat: number): string;
  /** Read out when it becomes the viewer's turn. */
  turnHint(round: R): string;
  scorePart(key: string, points: number): string;
  /** The round's last moment, shown above its result. */
  finale(log: E[], nameOf: NameOf, animated: boolean): HTMLElement | null;
}
