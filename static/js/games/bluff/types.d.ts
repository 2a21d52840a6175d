import type { LogEvent, Round } from "../../types.js";

export interface BluffRound extends Round {
  turn: number | null;
  rank: string | null;
  pile: number;
  claim: { seat: number; count: number; open: boolean; passed: number[] } | null;
  hand: string[] | null;
  /** Only with ranks in sequence. */
  due?: string;
  /** Only with bigger plays. */
  max_cards?: number;
  prompt: {
    id: string;
    actions: string[];
    ranks?: string[];
    max_cards?: number;
    wait_ms?: Record<string, number>;
  } | null;
}

export interface Showdown extends LogEvent {
  kind: "showdown";
  caller: number;
  claimant: number;
  cards: string[];
  lied: boolean;
  rank: string;
  pile: number;
}

export type BluffEvent =
  | Showdown
  | (LogEvent & { kind: "play"; seat: number; count: number; rank: string })
  | (LogEvent & { kind: "pass" | "leave"; seat: number })
  | (LogEvent & { kind: "discard"; count: number });
