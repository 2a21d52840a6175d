// The types that voice's modules share. The messages' types are generated.

import type { Link } from "../lib/link.js";
import type * as wire from "./messages.js";

export type { Caller, ClientMessage, ServerMessage } from "./messages.js";

export type VoiceLink = Link<wire.ServerMessage, wire.ClientMessage>;
export type MicState = wire.Caller["mic"];
export type Roster = Omit<wire.RosterMessage, "type">;
export type Signal = Pick<wire.Signal, "step" | "attempt" | "body">;

/** What stands between this person and talking. */
export type Problem = "denied" | "no_mic" | "busy" | "insecure" | "in_app" | "unsupported" | "full";

/** What is said once, in passing. */
export type Notice = "moved" | "resumed" | "hushed" | "blocked" | "silent" | "offered" | "chosen";

/** How somebody in voice is shown. */
export type CallerStatus =
  MicState | "silenced" | "deafened" | "sofa" | "connecting" | "unreachable";

/** The globals of an audio worklet, which TypeScript's libraries leave out. */
export interface WorkletScope {
  AudioWorkletProcessor: new () => { port: MessagePort };
  registerProcessor(name: string, processor: unknown): void;
  sampleRate: number;
}
