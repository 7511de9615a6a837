// Everything that changes the story, one request at a time.

import { byId, focusNextMove } from "./dom.js";
import { reportFailure, showNotice, showTurnInProgress } from "./notices.js";

export class Moves {
  #page;
  busy = false;

  /** `page` has the api, story, feed, composer, viewport, transcript and a way to draw them. */
  constructor(page) {
    this.#page = page;
  }

  play(input) {
    const { story, composer, viewport } = this.#page;
    return this.#send(async () => {
      const move = { ...story.nextTurn, ...input };
      composer.endEdit();
      if (move.text) composer.sending(move);
      hideKeyboard();
      viewport.expectTurn();
      await story.play(move);
      if (move.text) composer.delivered();
    });
  }

  replaceLatest(input) {
    const { api, story, composer, feed } = this.#page;
    return this.#send(async () => {
      hideKeyboard();
      await api.edit({ ...story.nextTurn, number: story.latest.number, ...input });
      composer.endEdit();
      await feed.reload();
    });
  }

  async stop() {
    const { api, story } = this.#page;
    await api.stop(story.latest.number);
  }

  retell() {
    const { api, story } = this.#page;
    return this.#changeTelling(() => api.retell(story.latest.number));
  }

  switchTelling(step) {
    const { api, story } = this.#page;
    const { number, tellings } = story.latest;
    return this.#changeTelling(() => api.chooseTelling(number, tellings.current + step));
  }

  rewind(to) {
    const { api, story, composer, feed } = this.#page;
    const undone = story.moveIn(to + 1);
    return this.#send(async () => {
      await api.rewind(to, story.latest.number);
      composer.endEdit();
      composer.restoreUndoneMove(undone);
      await feed.reload();
      if (!byId("tools").contains(document.activeElement)) focusNextMove();
    });
  }

  redo() {
    const { api, story, composer, feed } = this.#page;
    return this.#send(async () => {
      await api.redo(story.latest.number);
      composer.endEdit();
      composer.restoreUndoneMove(null);
      await feed.reload();
    });
  }

  goToLine(id) {
    const { api, story, composer, feed } = this.#page;
    return this.#send(async () => {
      await api.goToLine(id, story.latest.number);
      composer.endEdit();
      composer.restoreUndoneMove(null);
      await feed.reload();
      focusNextMove();
    });
  }

  /** Takes the player's move out of the round that is gathering. */
  withdraw() {
    const { api, story, composer } = this.#page;
    const move = story.moveIn(story.nextTurn.number);
    return this.#send(async () => {
      await api.withdraw();
      await story.readParty();
      composer.restoreMove(move);
    });
  }

  moveOn() {
    const { api, story, viewport } = this.#page;
    return this.#send(async () => {
      viewport.expectTurn();
      await api.moveOn(story.nextTurn.number);
    });
  }

  async rejoin() {
    await this.#page.api.rejoin();
    await this.#page.story.readParty();
  }

  fork(at) {
    return this.#send(async () => location.assign(`../${(await this.#page.api.fork(at)).id}/`));
  }

  #changeTelling(request) {
    const { feed, transcript } = this.#page;
    return this.#send(async () => {
      await request();
      await feed.reload();
      transcript.showLatest();
    });
  }

  /** After a failure the page finds out what the server really has. */
  async #send(request) {
    const { story, feed, draw } = this.#page;
    if (this.busy) return;
    if (story.isPending) return showTurnInProgress(story);
    const before = story.position;
    showNotice("");
    this.busy = true;
    draw();
    try {
      await request();
    } catch (error) {
      reportFailure(error, () => story.position !== before);
      feed.reload();
    } finally {
      this.busy = false;
      draw();
    }
  }
}

/** An on-screen one, to make room for reading. */
function hideKeyboard() {
  if (matchMedia("(pointer: coarse)").matches) focusNextMove();
}
