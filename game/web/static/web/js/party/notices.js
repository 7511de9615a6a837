// What the other players have just done, outside the story. It stays until the story moves.

import { byId, setText } from "../dom.js";

const LONGEST_ASIDE = 100;

export class PartyNotices {
  #before = null;

  /** Two readings are compared, so that what happened while the stream was down is told too. */
  draw({ party, position, campaign: { revision }, latest }) {
    const before = this.#before;
    const now = (this.#before = party && { ...party, position, revision, turn: latest.number });
    const news = before && now ? [...memberChanges(before, now), ...hostChanges(before, now)] : [];
    if (news.length || before?.position !== position) setText(byId("party-notices"), news.join(" "));
  }
}

function* memberChanges(before, now) {
  for (const { seat, hero } of before.members) {
    if (!now.members.some((each) => each.seat === seat)) yield `${hero} has left the party.`;
  }
  for (const { seat, hero, player, status, aside, is_host: isHost, is_you: isYou } of now.members) {
    const was = before.members.find((each) => each.seat === seat);
    if (!was) yield `${player} has joined as ${hero}.`;
    else if (isHost && !was.is_host) yield `${isYou ? "You are" : `${hero} is`} now the host.`;
    else if (isYou) continue;
    else if (status !== was.status) yield `${hero} is ${status === "away" ? "sitting out" : "back"}.`;
    else if (aside && aside !== was.aside) yield `${player}, out of character: ${shortened(aside)}`;
    else if (hero !== was.hero) yield `${was.hero} is now called ${hero}.`;
  }
}

function shortened(text) {
  const letters = [...text];
  return letters.length > LONGEST_ASIDE ? `${letters.slice(0, LONGEST_ASIDE).join("")}…` : text;
}

function* hostChanges(before, now) {
  if (now.is_host) return;
  // An operator's retry moves it too, so nobody is named.
  if (now.revision !== before.revision) yield `The story has been moved to turn ${now.turn}.`;
  if (now.round_seconds === before.round_seconds) return;
  yield now.round_seconds ? "The host has set a timer." : "The host has turned the timer off.";
}
