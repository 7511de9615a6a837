// The round being gathered: who is ready, what they mean to do, and whom it waits for.

import { byId, element, fill, joinList, setText, show } from "../dom.js";
import { Countdown } from "./countdown.js";

const STATES = { ready: "ready", deciding: "deciding", away: "sitting out", down: "down" };

export class Round {
  #countdown = new Countdown();
  #title = document.title;

  draw(story) {
    const { partyMembers, me, readyMembers, isPending, over } = story;
    const gathering = partyMembers.length > 0 && !isPending && !over;
    const states = new Map(partyMembers.map((member) => [member, stateOf(member, readyMembers)]));
    const awaited = partyMembers.filter((member) => states.get(member) === "deciding");
    show(byId("round"), partyMembers.length > 0);
    fill(byId("roster"), partyMembers.map((member) => chip(member, isPending ? "" : states.get(member))));
    fill(byId("declared"), [...readyMembers.map(waitingMove), ...partyMembers.filter(({ aside }) => aside).map(outOfCharacter)]);
    setText(byId("waiting"), gathering ? waitingText(states.get(me), awaited, readyMembers) : "");
    show(byId("withdraw"), readyMembers.includes(me));
    show(byId("rejoin"), gathering && me.status === "away");
    show(byId("move-on"), readyMembers.length > 0);
    this.#countdown.runTo(readyMembers.length ? story.deadline : null);
    const wanted = document.hidden && gathering && awaited.includes(me);
    document.title = wanted ? `Your move · ${this.#title}` : this.#title;
  }
}

function stateOf(member, readyMembers) {
  if (readyMembers.includes(member)) return "ready";
  if (member.status === "away") return "away";
  return member.down ? "down" : "deciding";
}

function waitingText(mine, awaited, readyMembers) {
  if (mine === "away") return "You are sitting out, so nobody waits for you.";
  if (mine === "down") return "You are down until someone helps you. You can still speak.";
  if (!readyMembers.length || !awaited.length) return "";
  const others = awaited.filter((member) => !member.is_you).map(({ hero }) => hero);
  const named = others.length > 2 ? [`${others.length} others`] : others;
  return `Waiting for ${joinList(mine === "deciding" ? ["you", ...named] : named)}.`;
}

function chip({ seat, hero, is_you: isYou }, state) {
  return element(
    "li",
    { "data-seat": seat, "data-state": state, title: state ? `${hero}: ${STATES[state]}` : hero },
    element("bdi", {}, isYou ? "You" : hero),
    state && element("span", { class: "sr-only" }, `: ${STATES[state]}`),
  );
}

function waitingMove({ seat, hero, action }) {
  return element("li", {}, heroMove({ seat, hero, ...action }));
}

function outOfCharacter({ player, aside }) {
  const parts = [element("bdi", {}, player), ", out of character: ", element("bdi", {}, aside.replaceAll("\n", " · "))];
  return element("li", { class: "out-of-character" }, ...parts);
}

/** A hero's move, under their name. */
export function heroMove({ seat, hero, input, mode }) {
  return element(
    "p",
    { class: "input", "data-seat": seat, "data-mode": mode },
    element("bdi", { class: "speaker" }, hero),
    element("span", { class: "sr-only" }, mode === "say" ? " says: " : ": "),
    element("bdi", { class: "words" }, input),
  );
}
