// The page scrolls once a turn, to its start. Sentences then fill room that is already there.

import { byId } from "./dom.js";

// The turn before stays in sight only in the height that the new one is unlikely to need.
const ROOM_FOR_A_TURN = 700;
const LEAST_CONTEXT = 24;

export class Viewport {
  #page = byId("page");
  #more = byId("more");
  #foot = byId("foot");
  #expecting = false;
  #bookmark = null; // the turn at the top of the screen, and the share of it that is above
  #layout; // the foot's size, which follows the width of the page and the size of its type

  constructor() {
    history.scrollRestoration = "manual";
    const footInSight = new IntersectionObserver(
      (entries) => (this.#more.hidden = entries.at(-1).isIntersecting),
      { rootMargin: "100% 0px -40px 0px" },
    );
    footInSight.observe(this.#foot);
    addEventListener("scroll", () => this.#savePosition());
    new ResizeObserver(() => this.#restorePosition()).observe(this.#foot);
    this.#more.addEventListener("click", () => this.#scrollDown());
  }

  /** The player has just moved, so the next turn is wanted wherever they have scrolled to. */
  expectTurn() {
    this.#expecting = true;
  }

  /** `previous` was the latest turn until now; a freshly drawn page has none. */
  scrollToTurn(turn, previous) {
    // In a party, a turn can come while the last is still being read.
    const reading = previous?.getBoundingClientRect().bottom > innerHeight && !this.#expecting;
    this.#expecting = false;
    if (reading) return;
    scrollTo({ top: this.#makeRoomFor(turn), behavior: previous ? "auto" : "instant" });
  }

  visit(turn) {
    turn.focus({ preventScroll: true });
    scrollBy({ top: turn.getBoundingClientRect().top - this.#headroom(), behavior: "instant" });
  }

  /** Makes a change above `node` without moving it on the screen. */
  keepingStill(node, change) {
    if (!node) return change();
    const [top, height] = [node.getBoundingClientRect().top, this.#page.offsetHeight];
    change();
    const moved = node.getBoundingClientRect().top - top;
    this.#page.style.minHeight = `${height + moved}px`;
    scrollBy({ top: moved, behavior: "instant" });
  }

  /** Returns how far to scroll for that turn to start the screen. */
  #makeRoomFor(turn) {
    const box = turn.getBoundingClientRect();
    const top = turn.dataset.turn === "0" ? 0 : Math.max(0, scrollY + box.top - this.#headroom());
    const around = this.#page.offsetTop + this.#page.nextElementSibling.offsetHeight;
    this.#page.style.minHeight = `calc(100lvh + ${top - around}px)`;
    return top;
  }

  #savePosition() {
    // A page that has just been laid out again scrolls by itself, before the position is restored.
    if (this.#layout !== sizeOf(this.#foot)) return;
    const turns = [...this.#page.querySelectorAll(".turn")];
    const turn = turns.findLast((each) => each.getBoundingClientRect().top <= this.#headroom() + 1);
    const box = turn?.getBoundingClientRect();
    this.#bookmark = turn && { turn, share: (this.#headroom() - box.top) / box.height };
  }

  /** Turning a phone, or changing the type, moves every line. */
  #restorePosition() {
    this.#layout = sizeOf(this.#foot);
    const { turn, share } = this.#bookmark ?? {};
    if (!turn?.isConnected) return;
    this.#makeRoomFor(byId("story").lastChild);
    const { top, height } = turn.getBoundingClientRect();
    scrollBy({ top: top + share * height - this.#headroom(), behavior: "instant" });
  }

  #scrollDown() {
    const latest = byId("story").lastChild.getBoundingClientRect().top;
    scrollBy({ top: latest > innerHeight ? latest - this.#headroom() : innerHeight * 0.7 });
  }

  #headroom() {
    return this.#page.offsetTop + Math.max(LEAST_CONTEXT, (innerHeight - ROOM_FOR_A_TURN) * 0.8);
  }
}

function sizeOf({ offsetWidth, offsetHeight }) {
  return `${offsetWidth}×${offsetHeight}`;
}
