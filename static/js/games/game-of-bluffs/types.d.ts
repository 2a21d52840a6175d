import type { LogEvent, Round } from "../../types.js";

/** Each suit's drink. */
export type Drinks = Record<string, string>;

/** The optional fields, here and below, are missing from the replays of older rounds. */
export interface Seat {
  member: number;
  cards: number;
  left: boolean;
  bot: boolean;
  positives: number;
  negatives: number;
  card_points: number;
  drinking: number;
  owes: number;
  excused: boolean;
  doubled: boolean;
  dry: boolean;
  shielded: boolean;
  water: boolean;
  busy: "race" | "choice" | "tell" | "name" | null;
  skipping?: boolean;
  away?: boolean;
  dealt_in?: boolean;
  danger?: string[];
  unearned?: number;
  dropped?: number;
}

export interface Play {
  seat: number;
  card: string;
  wild: boolean;
  accusable: boolean;
  snitch: number | null;
  bluff: boolean | null;
  /** Sent by this page, and not yet taken by the server. */
  pending?: boolean;
}

export interface Trick {
  number: number;
  led: string | null;
  order: string[] | null;
  winning: number | null;
  taken: boolean;
  plays: Play[];
}

export type Proposal =
  { set: string } | { suit: string; drink: string; was: string; twin?: number };

export interface Answer {
  action: string;
  card?: string;
  advantage?: string;
  suit?: string;
  seat?: number;
  option?: string;
  suggestion?: number;
  set?: string;
  drink?: string;
}

export interface Prompt {
  id: string;
  kind: string;
  choices: Answer[];
  consequences?: Record<string, string>;
  ahead?: string[];
  heir?: number | null;
  accused?: number;
  closing?: boolean;
  ms_left?: number;
  other?: number | null;
  menu?: string[];
  must_follow?: boolean;
  ends?: boolean;
  useless?: Record<string, string>;
  seated?: boolean;
}

export interface Reason {
  rule: string;
  decided_by: "cards" | "positives" | "card_points" | "place";
  tied: number[];
}

export type Loss = {
  seat: number;
  rule: string;
  reasons?: Reason[];
  forfeited?: number;
  bot?: boolean;
};

export type Tally = { convincing: boolean; yes: number; no: number };

export interface Question {
  loser: number;
  asker: number;
  suggestion: number | null;
  declared: "truth" | "lie" | null;
  votes: { seat: number; option: string }[];
  convincing: boolean | null;
  reasons?: Reason[];
  forfeited?: number;
}

export interface TrickRound extends Round {
  phase: string;
  seats: Seat[];
  turn: number | null;
  hostess: number | null;
  server: number | null;
  dealer: number | null;
  life: string | null;
  losing: string;
  trick: Trick;
  last_trick: Trick | null;
  drinks: Drinks;
  drink: string | null;
  swap: (Proposal & { seat: number; waiting: number[] }) | null;
  named: string | null;
  night?: { deal: number; standing: number[] } | null;
  had?: { drinks: number; alcoholic: number; water_offer: number } | null;
  floor?: number[];
  question: Question | null;
  questions?: Question[];
  hand: string[] | null;
  wild_two: string | null;
  prompt: Prompt | null;
  prompts: Prompt[];
}

type Named = { card: string; drink: string | null; twin?: number };

export type TrickEvent = LogEvent & { seat: number } & (
    | { kind: "age" | "race" }
    | { kind: "leave"; skips?: "question" | "joke" }
    | { kind: "water"; on: boolean }
    | { kind: "done"; first: boolean }
    | { kind: "deal"; by_lot: boolean; carried?: boolean }
    | ({ kind: "play"; wild: boolean; accusable: boolean } & Named)
    | { kind: "advantage"; advantage: string; drink: string | null }
    | { kind: "life"; suit: string; drink: string; twin?: number }
    | { kind: "named"; giver: number }
    | { kind: "title"; giver: number; given_up: boolean }
    | {
        kind: "drinks";
        why: string;
        drink: string;
        counts: number[];
        water?: number[];
        limited?: number[];
      }
    | ({ kind: "accusation"; accused: number; bluff: boolean } & Named)
    | ({ kind: "trick"; points: number } & Named)
    | { kind: "choice"; about: string; option: string; drinks: number; poured?: number }
    | { kind: "spoke"; about: string }
    | { kind: "draw"; giver: number }
    | { kind: "negatives"; count: number }
    | ({ kind: "loser"; asker: number } & Loss)
    | { kind: "question"; suggestion: number | null }
    | { kind: "declaration" | "vote" | "swap_vote"; option: string }
    | ({ kind: "verdict"; loser?: number; bot?: boolean } & Tally)
    | ({ kind: "proposal" } & Proposal)
    | ({ kind: "swap"; passed: boolean } & Proposal)
  );

/** One button of a decision. It sends `answer`, or else calls `run`. */
export interface Choice {
  label: string;
  detail?: string;
  art?: () => Element;
  tone?: "primary" | "danger" | "wasted";
  answer?: Answer;
  /** The prompt to answer, if not the decision's own. */
  prompt?: string;
  run?: () => void;
}

export interface Decision {
  /** Changes when the question does. */
  key: string;
  prompt?: string;
  title: string;
  detail?: string;
  choices: Choice[];
  paired?: boolean;
  /** The seat has the floor, and may type. */
  typing?: boolean;
}
