// The other heroes' sheets, and giving them things.

import { byId, element, fill, joinList, setText } from "../dom.js";
import { noteLines, gauge } from "../entries.js";

export class Companions {
  #dialog = byId("give-dialog");
  #what = byId("gift");
  #count = byId("gift-count");
  #gifts = [];
  #receiver;

  /** `play` is given the words that a player would have typed. */
  constructor(play) {
    this.#what.addEventListener("change", () => this.#fitCount());
    this.#dialog.addEventListener("submit", () => {
      const { name, quantity } = this.#gifts[this.#what.selectedIndex];
      const gift = quantity > 1 ? `${this.#count.valueAsNumber} ${name}` : name;
      play(`Give ${gift} to ${this.#receiver}`);
    });
  }

  draw({ partyMembers, campaign, over }) {
    const others = partyMembers.filter((member) => !member.is_you);
    const canGive = !over && giftsOf(campaign.sheet).length > 0;
    fill(byId("companions"), others.map((member) => companion(member, canGive)));
    byId("companions").parentElement.hidden = !others.length;
  }

  offerGift({ campaign }, { hero }) {
    this.#receiver = hero;
    this.#gifts = giftsOf(campaign.sheet);
    setText(byId("give-title"), `Give to ${hero}`);
    this.#what.replaceChildren(...this.#gifts.map((gift) => new Option(withQuantity(gift))));
    this.#fitCount();
    this.#dialog.showModal();
  }

  #fitCount() {
    const { quantity } = this.#gifts[this.#what.selectedIndex];
    Object.assign(this.#count, { max: quantity, value: 1 });
    this.#count.closest(".setting").hidden = quantity === 1;
  }
}

function giftsOf({ inventory, currency, gold }) {
  return [...inventory, { name: currency, quantity: gold }].filter(({ quantity }) => quantity > 0);
}

function withQuantity({ name, quantity }) {
  return quantity > 1 ? `${name} ×${quantity}` : name;
}

function companion({ seat, hero, hp, max_hp: max, down, status, conditions, inventory }, canGive) {
  const node = gauge(hero, hp, max);
  const state = [down && "Down", status === "away" && "Sitting out", ...conditions].filter(Boolean);
  const carried = inventory.length ? `Carries ${joinList(inventory.map(withQuantity))}.` : "Carries nothing.";
  const giving = { class: "cite", "data-action": "give", value: seat, "aria-haspopup": "dialog" };
  node.dataset.seat = seat;
  node.append(...noteLines([state.join(" · "), carried]));
  const to = element("span", { class: "sr-only" }, ` to ${hero}`);
  if (canGive) node.lastChild.append(" ", element("button", giving, "Give something", to));
  return node;
}
