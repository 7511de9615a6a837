// What takes the place of the choices when the story is over, or the hero has fallen.

import { byId, pluralize, element, fill, joinList, setText, show } from "./dom.js";
import { emphasised } from "./emphasis.js";
import { gauge } from "./entries.js";

const TALLIED = ["secrets", "milestones", "quests", "places", "people", "endings"];

export function drawEnding(campaign, over) {
  const { ending, fallen, summary, hero, time, secrets, milestones, sheet, party } = campaign;
  // An author can give a fall an ending of its own, and then `fallen` is not set.
  const heroes = party?.members.filter(({ status }) => status === "playing") ?? [];
  const fell = over && (fallen || (heroes.length ? heroes : [sheet]).every(({ hp }) => hp <= 0));
  const ended = over && Boolean(ending && summary);
  show(byId("ending"), ended);
  show(byId("fallen"), fell);
  show(byId("ending-buttons"), !fell);
  const tallies = (ended ? TALLIED : []).filter((name) => summary[name].total);
  setText(byId("ending-stats"), ended ? `${hero} · ${pluralize(summary.turns, "turn")} · ${time}` : "");
  fill(byId("tally"), tallies.map((name) => gauge(name, summary[name].found, summary[name].total)));
  setText(byId("left-to-find"), ended ? leftToFind(summary) : "");
  drawFinds("found-secrets", ended ? secrets.map(({ truth }) => truth) : []);
  drawFinds("found-milestones", ended ? milestones.map(({ title }) => title) : []);
}

function drawFinds(id, texts) {
  fill(byId(id), texts.map((text) => element("li", { dir: "auto" }, ...emphasised(text))));
  byId(id).parentElement.hidden = !texts.length;
}

function leftToFind({ secrets, places, endings }) {
  const left = [[secrets, "secret"], [places, "place"], [endings, "other ending"]]
    .filter(([{ found, total }]) => found < total)
    .map(([{ found, total }, noun]) => pluralize(total - found, noun));
  return left.length ? `Still to find: ${joinList(left)}.` : "";
}
