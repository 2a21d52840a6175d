import { dayAndTime } from "./evening/dates.js";

for (const time of document.querySelectorAll("time")) time.textContent = dayAndTime(time.dateTime);
