// The party's menu: the invitation, the players and the timer.

import { confirmed } from "../dialogs.js";
import { byId, pluralize, element, fill, setText } from "../dom.js";
import { reportFailure } from "../notices.js";

const ONLY_THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

export class PartyMenu {
  #api;
  #story;
  #dialog = byId("party");
  #link = byId("invitation-link");
  #timer = byId("round-seconds");
  // By the name in a button's `data-command`. Each is given the member whom the button is about.
  #commands = {
    invite: () => this.#api.invite(),
    revoke: () => this.#api.revoke(),
    sitOut: ({ seat }) => this.#api.sitOut(seat),
    rejoin: () => this.#api.rejoin(),
    makeHost: (member) => this.#makeHost(member),
    remove: (member) => this.#remove(member),
    quit: (member) => this.#quit(member),
  };

  constructor(api, story) {
    this.#api = api;
    this.#story = story;
    this.#dialog.addEventListener("click", ({ target, detail }) => {
      const button = target.closest("[data-command]");
      // One button often takes another's place.
      if (!button || detail > 1) return;
      this.#run(() => this.#commands[button.dataset.command](story.member(button.value)));
    });
    this.#timer.addEventListener("change", () =>
      this.#run(() => api.changeParty({ round_seconds: Number(this.#timer.value) })),
    );
    this.#link.addEventListener("focus", () => this.#link.select());
    byId("copy-link").addEventListener("click", () => this.#copy());
  }

  async open() {
    await this.#story.readParty();
    setText(byId("copied"), "");
    this.#dialog.showModal();
    this.draw();
  }

  draw() {
    const { party, partyMembers } = this.#story;
    if (!party || !this.#dialog.open) return;
    const focused = document.activeElement;
    const hadFocus = this.#dialog.contains(focused);
    setText(byId("party-title"), partyMembers.length ? "Your party" : "Play with friends");
    byId("player-list").hidden = !partyMembers.length;
    fill(byId("seats"), partyMembers.map((member) => seat(member, party.is_host)));
    this.#drawInvitation(party);
    this.#drawTimer(party);
    if (!hadFocus || focused.checkVisibility()) return;
    const justMade = focused === byId("invite") && party.invitation;
    byId(justMade ? "copy-link" : "party-title").focus();
  }

  #drawInvitation({ invitation, members, size }) {
    const room = size - members.length;
    byId("invite").hidden = Boolean(invitation) || !room;
    byId("invitation").hidden = !invitation;
    setText(byId("room"), room ? `There is room for ${pluralize(room, "more player")}.` : "The party is full.");
    if (!invitation) return setText(byId("copied"), "");
    this.#link.value = invitation.url;
    byId("local-link").hidden = !ONLY_THIS_COMPUTER.test(new URL(invitation.url).hostname);
  }

  #drawTimer({ round_seconds: seconds, is_host: isHost }) {
    // The API takes any length.
    const offered = [...this.#timer.options].some(({ value }) => Number(value) === seconds);
    if (!offered) this.#timer.add(new Option(pluralize(seconds, "second"), seconds));
    // Arrow keys change it faster than the server answers.
    if (document.activeElement !== this.#timer) this.#timer.value = seconds;
    this.#timer.hidden = !isHost;
    setText(byId("round-length"), isHost ? "" : this.#timer.selectedOptions[0].text);
  }

  async #run(command) {
    try {
      await command();
      await this.#story.readParty();
    } catch (error) {
      this.#dialog.close();
      reportFailure(error);
    }
  }

  #copy() {
    this.#link.select();
    // The newer clipboard API is refused over plain HTTP, which is how a home network is served.
    const copied = document.execCommand("copy");
    byId("copy-link").focus();
    setText(byId("copied"), copied ? "Copied." : "Select the link and copy it yourself.");
  }

  async #makeHost({ seat, hero }) {
    const warning = "Only they will be able to invite, rewind, move on and remove players.";
    if (await confirmed(`Make ${hero} the host?`, warning, "Hand over")) {
      await this.#api.changeParty({ host: seat });
    }
  }

  async #remove({ seat, hero, player }) {
    const warning = `${player} will no longer see this story, and the invitation link will stop working.`;
    if (await confirmed(`Remove ${hero}?`, warning, "Remove")) await this.#api.removePlayer(seat);
  }

  async #quit({ seat, is_host: isHost }) {
    const nextHost = isHost ? " The next player becomes the host." : "";
    const warning = `The story leaves your library. To keep a copy, fork or download it first.${nextHost}`;
    if (!(await confirmed("Leave for good?", warning, "Leave"))) return;
    await this.#api.removePlayer(seat);
    location.assign(byId("play").dataset.library);
  }
}

function seat(member, viewerIsHost) {
  const { hero, player, status, is_host: isHost, is_you: isYou } = member;
  const away = status === "away";
  const about = [isYou ? "you" : player, isHost && "host", away && "sitting out"].filter(Boolean);
  const command = (name, label) => {
    const ariaAttributes = isYou ? {} : { "aria-label": `${label}: ${hero}` };
    return element("button", { class: "quiet", "data-command": name, value: member.seat, ...ariaAttributes }, label);
  };
  const mine = [away ? command("rejoin", "Rejoin") : command("sitOut", "Sit out"), command("quit", "Leave for good")];
  const theirs = [!away && command("sitOut", "Sit out"), command("makeHost", "Make host"), command("remove", "Remove")];
  return element(
    "li",
    { "data-seat": member.seat },
    element("p", {}, element("bdi", {}, hero), " ", element("span", { class: "aside" }, about.join(" · "))),
    (isYou || viewerIsHost) && element("p", { class: "seat-actions" }, ...(isYou ? mine : theirs)),
  );
}
