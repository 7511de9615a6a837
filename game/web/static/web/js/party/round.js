// The round being gathered: who is ready, what they mean to do, and whom it waits for.

import { byId, element, fill, listed, setText, show } from "../dom.js";
import { Countdown } from "./countdown.js";

const STATES = { ready: "ready", deciding: "deciding", away: "sitting out", down: "down" };

export class Round {
  #countdown = new Countdown();
  #title = document.title;

  draw(story) {
    const { company, me, declared, telling, over } = story;
    const gathering = company.length > 0 && !telling && !over;
    const states = new Map(company.map((member) => [member, stateOf(member, declared)]));
    const awaited = company.filter((member) => states.get(member) === "deciding");
    show(byId("round"), company.length > 0);
    fill(byId("roster"), company.map((member) => chip(member, telling ? "" : states.get(member))));
    fill(byId("declared"), [...declared.map(declaration), ...company.filter(({ aside }) => aside).map(outOfCharacter)]);
    setText(byId("waiting"), gathering ? standing(states.get(me), awaited, declared) : "");
    show(byId("withdraw"), declared.includes(me));
    show(byId("rejoin"), gathering && me.status === "away");
    show(byId("move-on"), declared.length > 0);
    this.#countdown.runTo(declared.length ? story.deadline : null);
    const wanted = document.hidden && gathering && awaited.includes(me);
    document.title = wanted ? `Your move · ${this.#title}` : this.#title;
  }
}

function stateOf(member, declared) {
  if (declared.includes(member)) return "ready";
  if (member.status === "away") return "away";
  return member.down ? "down" : "deciding";
}

function standing(mine, awaited, declared) {
  if (mine === "away") return "You are sitting out, so nobody waits for you.";
  if (mine === "down") return "You are down until someone helps you. You can still speak.";
  if (!declared.length || !awaited.length) return "";
  const others = awaited.filter((member) => !member.is_you).map(({ hero }) => hero);
  const named = others.length > 2 ? [`${others.length} others`] : others;
  return `Waiting for ${listed(mine === "deciding" ? ["you", ...named] : named)}.`;
}

function chip({ seat, hero, is_you: isYou }, state) {
  return element(
    "li",
    { "data-seat": seat, "data-state": state, title: state ? `${hero}: ${STATES[state]}` : hero },
    element("bdi", {}, isYou ? "You" : hero),
    state && element("span", { class: "unseen" }, `: ${STATES[state]}`),
  );
}

function declaration({ seat, hero, action }) {
  return element("li", {}, spoken({ seat, hero, ...action }));
}

function outOfCharacter({ player, aside }) {
  const parts = [element("bdi", {}, player), ", out of character: ", element("bdi", {}, aside.replaceAll("\n", " · "))];
  return element("li", { class: "out-of-character" }, ...parts);
}

/** A hero's move, under their name. */
export function spoken({ seat, hero, input, mode }) {
  return element(
    "p",
    { class: "input", "data-seat": seat, "data-mode": mode },
    element("bdi", { class: "speaker" }, hero),
    element("span", { class: "unseen" }, mode === "say" ? " says: " : ": "),
    element("bdi", { class: "words" }, input),
  );
}
