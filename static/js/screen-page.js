import { openRoom } from "./room/open.js";

openRoom({ asScreen: true });
