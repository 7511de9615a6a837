// The story so far: above the latest turn for a player who comes back, or on request.

import { byId, element } from "./dom.js";
import { emphasised } from "./emphasis.js";
import { cited, list } from "./entries.js";

/** A reload shows no recap, unless the story has not been played for a while. */
export function shouldShowRecap() {
  const { recap } = byId("play").dataset;
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  return recap === "due" || (recap === "offered" && !reloaded);
}

export async function recapParts(api) {
  const [{ moments }, campaign] = await Promise.all([api.recap(), api.campaign()]);
  const { act, place, time, ending, promises, language } = campaign;
  const owed = promises.filter(({ status, by }) => status === "owed" && by === "you");
  const facts = [
    ["Now", `${place.name}, ${time}`],
    ["Goal", !ending && act.goal],
    ...owed.map(({ text, due }) => ["Promised", due ? `${text} Due ${due}.` : text]),
  ];
  const past = list(moments.map(({ text, turn }) => cited(text, [turn])));
  past?.setAttribute("lang", language);
  return [past, element("dl", {}, ...facts.flatMap(fact))].filter(Boolean);
}

export async function drawRecap(api) {
  const heading = element("h2", { class: "label" }, "The story so far");
  byId("recap").append(element("div", { class: "recap" }, heading, ...(await recapParts(api))));
}

function fact([name, text]) {
  return text ? [element("dt", {}, name), element("dd", { dir: "auto" }, ...emphasised(text))] : [];
}
