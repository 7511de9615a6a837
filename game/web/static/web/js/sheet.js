// The sheet, the foes and the top bar: where the campaign stands now.

import { byId, element, fill, joinList, setText } from "./dom.js";
import { entry, expandable, gauge, moveButton } from "./entries.js";

// Each key is the id of a list in sheet.html.
const SECTIONS = {
  goal: ({ act, ending }) =>
    ending || !act.goal ? [] : [entry(act.goal, "", `Act ${act.number}: ${act.title}`)],
  leads: ({ leads }) => leads.map(lead),
  quests: ({ quests }) => openFirst(quests, "active").map(quest),
  promises: ({ promises }) => openFirst(promises, "owed").map(promise),
  secrets: ({ secrets }) => secrets.map(secret),
  inventory: ({ sheet }) => sheet.inventory.map(item),
  abilities: ({ sheet }) => sheet.abilities.map(ability),
  skills: ({ sheet }) => sheet.skills.map(({ name, bonus }) => entry(name, signed(bonus))),
  people: ({ people }) => [...people].sort((a, b) => b.present - a.present).map(person),
  reputation: ({ sheet }) => sheet.reputation.map(({ name, value }) => entry(name, signed(value))),
  milestones: ({ milestones }) => milestones.map(({ title }) => entry(title)),
};

// A change in these is worth a mark on their tab.
const BADGED_SECTIONS = ["quests", "promises", "secrets", "milestones"];

/** Returns the text of the badged sections, so that a change in them can be detected. */
export function drawSheet(campaign) {
  setText(byId("place"), campaign.place.name);
  setText(byId("time"), campaign.time);
  drawVitals(campaign.sheet);
  fill(byId("foes"), campaign.foes.map(foe));
  for (const [id, entriesOf] of Object.entries(SECTIONS)) {
    const entries = entriesOf(campaign);
    fill(byId(id), entries);
    byId(id).parentElement.hidden = !entries.length;
  }
  return BADGED_SECTIONS.map((id) => byId(id).textContent).join();
}

function drawVitals(sheet) {
  setText(byId("hero"), sheet.name);
  setText(byId("rank"), sheet.rank);
  setText(byId("short-health"), `${sheet.hp}/${sheet.max_hp}`);
  const resources = sheet.resources.map(({ name, current, max }) => gauge(name, current, max));
  fill(byId("gauges"), [gauge("Health", sheet.hp, sheet.max_hp), ...resources]);
  fill(byId("figures"), [
    figure(sheet.currency, sheet.gold),
    figure("Stress", sheet.stress),
    figure("Armor", sheet.armor),
    figure("XP", sheet.xp),
  ]);
  fill(byId("conditions"), sheet.conditions.map((name) => element("li", { dir: "auto" }, name)));
}

function marked(status, node) {
  node.dataset.status = status;
  return node;
}

function figure(name, value) {
  return element("div", {}, element("dt", {}, name), element("dd", {}, String(value)));
}

function foe({ name, hp, max_hp: max, yielded }) {
  return gauge(yielded ? `${name} (yields)` : name, hp, max);
}

function lead(each) {
  const words = element("bdi", {}, each.text);
  return element("li", {}, moveButton(each, { class: "lead" }, words) ?? words);
}

function quest({ title, objective, status, giver, terms, consequence }) {
  if (status !== "active") return marked(status, expandable(title, status, consequence));
  const small = [giver && `From ${giver}.`, terms];
  return expandable(title, "", small.filter(Boolean).join(" "), objective);
}

function promise({ text, to, by, status, due }) {
  const parties = by === "you" ? `To ${to}` : `From ${by}`;
  if (status !== "owed") return marked(status, entry(text, status, parties));
  return entry(text, "", due ? `${parties}, due ${due}` : parties);
}

function secret({ truth, known_by: knowers }) {
  const known = knowers.length ? `Known to ${joinList(knowers)}` : "";
  return entry(truth, "", known || "You have seen nobody else learn it");
}

function item({ name, quantity, equipped, provenance, description }) {
  const tags = [quantity > 1 && `×${quantity}`, equipped && "equipped"];
  return expandable(name, tags.filter(Boolean).join(", "), description, provenance);
}

function ability({ name, cost, affordable, description, damage }) {
  const detail = [description, damage && `Deals ${damage} damage.`].filter(Boolean).join(" ");
  return marked(affordable ? "ready" : "spent", expandable(name, cost, detail));
}

function person({ name, present, dead, companion, standing, regard, description }) {
  const where = !dead && ((companion && "with you") || (present && "here"));
  const feeling = regard && !dead ? `${standing} ${signed(regard)}` : standing;
  return expandable(name, [where, feeling].filter(Boolean).join(" · "), description);
}

function openFirst(entries, open) {
  return [...entries].sort((a, b) => (b.status === open) - (a.status === open));
}

function signed(number) {
  return number < 0 ? `−${-number}` : `+${number}`;
}
