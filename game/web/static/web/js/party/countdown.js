// The round's timer. The server ends the round; this only shows when.

import { byId, setText } from "../dom.js";

const TICK_MS = 250;
const WARN_FROM_SECONDS = 10;

export class Countdown {
  #clock = byId("countdown");
  #ticking;

  /** `deadline` is in this device's milliseconds, or null. */
  runTo(deadline) {
    clearInterval(this.#ticking);
    this.#tick(deadline);
    if (deadline) this.#ticking = setInterval(() => this.#tick(deadline), TICK_MS);
  }

  #tick(deadline) {
    const left = deadline && Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    const closing = left !== null && left <= WARN_FROM_SECONDS;
    this.#clock.hidden = left === null;
    this.#clock.classList.toggle("closing-soon", closing);
    setText(this.#clock, left === null ? "" : asClock(left));
    // A screen reader is told once, and not of every second.
    setText(byId("timer-warning"), closing ? "The round ends in a few seconds." : "");
  }
}

function asClock(seconds) {
  const hours = Math.floor(seconds / 3600);
  const rest = new Date(seconds * 1000).toISOString().slice(14, 19);
  return hours ? `${hours}:${rest}` : rest.replace(/^0/, "");
}
