// What a game's renderer and the room give each other. The messages' types are generated.

import type { Link } from "./lib/link.js";
import type * as wire from "./messages.js";
import type { LogEvent, RoundMessage as Round } from "./messages.js";

export type {
  ClaimEntry as ReturnRequest,
  ClientMessage,
  LogEvent,
  MemberEntry as Member,
  Person,
  RoomMessage as Room,
  RoundMessage as Round,
  ServerMessage,
  Total,
} from "./messages.js";

export type TableLink = Link<wire.ServerMessage, wire.ClientMessage>;

/** What `Session.on` tells of. Rounds reach `Session.watch` instead, once their game has loaded. */
export type SessionEvent =
  | Exclude<wire.ServerMessage, wire.RoundMessage>
  | { type: "link"; up: boolean }
  | { type: "unsent" }
  | { type: "unconfirmed" }
  | { type: "caught_up" }
  | { type: "settled"; line: TypedLine; arrived: boolean };

export interface TypedLine {
  type: "chat" | "say";
  text: string;
}

/** One value that the tab keeps through a reload. Remembering `undefined` forgets it. */
export interface Memory {
  remember(value: unknown): void;
  recall(): unknown;
}

/** A move that has been made on this page, and that the server has not yet taken or refused. */
export interface Pending {
  prompt: string;
  answer: object;
}

export type Options = wire.RoundMessage["options"];

/** A switch, or a list if it has `choices`: their labels, by value. */
export interface Option {
  label: string;
  detail?: string;
  choices?: Record<string, string>;
  /** What each choice does, in a sentence. */
  meanings?: Record<string, string>;
  /** Names what the table's vote has put in the option's place. */
  voted?(value: unknown): string;
  /** It decides whether a night is played, so it cannot change during one. */
  makesNight?: boolean;
}

export type NameOf = (seat: number) => string;

export type Sound =
  "turn" | "tick" | "arrival" | "call" | "roll" | "caught" | "honest" | "win" | "own_win";

/** A strip under the table, away from the controls, for members who wait or watch. */
export interface Sideline {
  element: HTMLElement;
  /** Guess privately whether the event numbered `event` was a lie. */
  guess(event: number, lie: boolean): void;
}

/** What the room lends a game to draw on. */
export interface Stage {
  centre: HTMLElement;
  /** A strip under the table, for words that must not cover it. */
  caption: HTMLElement;
  /** Null on a big screen and in a replay. */
  controls: HTMLElement | null;
  /** Missing on a big screen and in a replay. */
  sideline?: Sideline;
  seatElement(seat: number): HTMLElement;
  nameOf: NameOf;
  /** False while paused by the host or for a player, in a showdown, and while a move is pending. */
  canAct(): boolean;
  /** The answer lands at most once. If the connection is down or dies, it is sent on the next. */
  act(prompt: string, answer: object): void;
  /**
   * The move to draw as made, from the `show` that `act` causes until its prompt closes or it is
   * refused. The room tells the player the reason for a refusal.
   */
  pending(): Pending | null;
  /** Keep one value, such as the picked cards, through a reload during this round. */
  remember(value: unknown): void;
  recall(): unknown;
  /**
   * Type to the table, while the game gives this seat the floor. False if the line was not taken.
   * It is sent until the table has it. A later `act` waits for that, and is taken back if the line
   * is refused.
   */
  say(text: string): boolean;
  /** For a game in which players type. Missing in a replay. Both memories end with the round. */
  words?: { unsent(): string[]; heard: Memory; draft: Memory };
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
  sound?: Sound;
}

/** A call, in the words and cards of its game. `room/showdown.js` stages it. */
export interface Showdown {
  caller: number;
  accused: number;
  /** Each has a pace in `room/showdown.js`, which must fit the game's `showdown_seconds`. */
  stakes: "low" | "raised" | "high";
  /** What comes from the caller's seat. */
  shout: string;
  /** Names the caller. */
  call: string;
  claim: string;
  /** A card that is face up already. */
  shown?: Element;
  /** Turned over in this order. */
  cards: { face: Element; isFalse: boolean }[];
  lied: boolean;
  verdict: string;
  outcome: string;
  /** The points that rise from the caller, if any. */
  gain: string;
}

/** A showdown that is being staged. */
export interface Staging {
  done: Promise<void>;
  /** Go straight to the verdict. */
  hurry(): void;
  /** Show what the crowd guessed. */
  note(text: string): void;
}

/** The exports of `games/SLUG/index.js`. Each game narrows the round and its events. */
export interface Game<R extends Round = Round, E extends LogEvent = LogEvent> {
  /** Called for each deal. `newEvents` is what to animate; `log` is everything so far. */
  mount(stage: Stage): {
    /** Called after every change, often with the same round. A replay also goes backwards. */
    show(round: R, newEvents: E[], log: E[]): void;
    heard?(seat: number, text: string): void;
    /** The server would not pass on what this viewer typed. The room tells them why. */
    refused?(text: string): void;
    /** A socket has opened, and the server has repeated only these of the viewer's own lines. */
    connected?(repeated: string[]): void;
    /** The server has taken this viewer's guess. It is told again after a reload. */
    guessed?(event: number, lie: boolean): void;
  };
  options: Record<string, Option>;
  /** What the server's presets are called. */
  presets: Record<string, { label: string; detail?: string }>;
  /** The line that tells everyone, before the deal, what is about to be played. */
  terms(options: Options, voted?: Record<string, unknown>, preset?: string): string;
  /** `log` holds the event, for a line that depends on what came before. */
  describe(event: E, nameOf: NameOf, log?: E[]): Line;
  /** If the event is a call. The page then shows the round `before` it until after the verdict. */
  showdown(event: E, nameOf: NameOf, before?: R): Showdown | null;
  /** For somebody who has speech on. Without it, only turns and winners are spoken. */
  loadSpoken?(): Promise<import("./aloud/types.js").Spoken<E>>;
  /** What the viewer would lose by leaving the round now. */
  costOfLeaving?(round: R): string;
  /** A word to show beside a seat. */
  seatNote(round: R, seat: number): string;
  /** Read out when it becomes the viewer's turn. */
  turnHint(round: R): string;
  scorePart(key: string, points: number): string;
  /** Why a seat scored less than it seemed to have. */
  scoreNote(round: R, seat: number): string;
  /** The round's last moment, shown with its result. */
  finale(log: E[], nameOf: NameOf, justEnded: boolean): HTMLElement | null;
  /** The rest of the story, under the scores. */
  epilogue(log: E[], nameOf: NameOf): HTMLElement | null;
}
