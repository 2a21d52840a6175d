/** What a seat is sent after every move, on every server. Mandli's has more fields. */
export interface View {
  number: number;
  seq: number;
  seats: { cards: number }[];
  turn: number | null;
  rank: string | null;
  pile: number;
  claim: object | null;
  hand: string[];
  you: number;
  over: boolean;
  prompt: { id: string; actions: string[]; ranks: string[] } | null;
  events: object[];
}

export type Answer =
  { action: "pass" | "call" } | { action: "play"; cards: string[]; rank: string };

export type Policy = (view: View, actions: string[]) => Answer;

export interface Seat {
  send(type: "start" | "act", fields?: object): void;
  close(): void;
}

/** Makes a room and connects its seats, the host first. */
export type Client = (
  address: string,
  onView: (seat: number, view: View) => void,
) => Promise<Seat[]>;
