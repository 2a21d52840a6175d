// The voice socket's messages (docs/voice.md).

export type MicState = "on" | "muted" | "listening";

export interface Caller {
  member: number;
  tab: string;
  mic: MicState;
  may_speak: boolean;
  fallback: boolean;
  sofa: string | null;
  carries: boolean;
  screen: boolean;
}

export interface Roster {
  limit: number;
  callers: Caller[];
  may_speak: boolean;
  fallback: boolean;
  listeners: number[];
}

export interface Signal {
  step: "offer" | "answer" | "candidate";
  attempt: number;
  body: string;
}

export type Incoming =
  | ({ type: "roster" } & Roster)
  | ({ type: "signal"; from: number; tab: string } & Signal)
  | { type: "ice"; servers: RTCIceServer[]; relay_only: boolean }
  | { type: "left"; member: number; tab: string }
  | { type: "error"; code: string; message: string }
  | { type: "ack"; frames: number }
  | { type: "pong" };

/** What stands between this person and talking. */
export type Problem = "denied" | "no_mic" | "busy" | "insecure" | "in_app" | "unsupported" | "full";

/** What is said once, in passing. */
export type News = "moved" | "resumed" | "hushed" | "blocked" | "silent" | "offered";

/** How somebody in voice is marked. */
export type Mark = MicState | "silenced" | "sofa" | "connecting" | "unreachable";

/** The globals of an audio worklet, which TypeScript's libraries leave out. */
export interface WorkletScope {
  AudioWorkletProcessor: new () => { port: MessagePort };
  registerProcessor(name: string, processor: unknown): void;
  sampleRate: number;
}
