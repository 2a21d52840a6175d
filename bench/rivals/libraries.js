// The load generator's packages are installed here, beside the rivals'.
export { pack, unpackMultiple } from "msgpackr";
export { WebSocket } from "ws";
