// Which of the controls can be used now.

import { byId, setText, show } from "./dom.js";
import { HOST_ONLY } from "./notices.js";

/** By the name in a button's `data-action`. Any other action can always be used. */
export function enabledActions(story, busy) {
  const { campaign, latest, over, readyMembers, me } = story;
  const idle = !busy && !story.isPending;
  const hostIsIdle = idle && story.isHost;
  const canTakeBack = (idle && readyMembers.includes(me)) || (hostIsIdle && latest.number > 0);
  const { count = 1, current = 1 } = latest.tellings ?? {};
  return {
    continue: idle && !over,
    hint: idle && !over,
    withdraw: idle,
    moveOn: hostIsIdle,
    retell: hostIsIdle && campaign.can_retell,
    earlierTelling: hostIsIdle && current > 1,
    laterTelling: hostIsIdle && current < count,
    edit: canTakeBack,
    undo: canTakeBack,
    redo: hostIsIdle && campaign.redo > 0,
  };
}

/** Why a dimmed control does nothing, where a player could not guess it. */
export function whyDisabled(name, story) {
  if (!story.isHost) return ["undo", "redo"].includes(name) ? HOST_ONLY : "";
  if (name !== "retell" || story.isPending) return "";
  return story.latest.tellings?.count > 1
    ? "This turn has been told as often as it can be."
    : "This turn cannot be retold: it is the author’s own text, or an answer from the game.";
}

export function drawToolbar(story, busy) {
  const { campaign, latest, over, isPending } = story;
  const able = enabledActions(story, busy);
  for (const button of document.querySelectorAll("[data-action]")) {
    button.setAttribute("aria-disabled", able[button.dataset.action] === false);
  }
  byId("play").dataset.host = story.isHost;
  byId("tools").hidden = false;
  show(byId("continue"), !over);
  show(byId("tellings"), !isPending && latest.tellings?.count > 1);
  setText(byId("telling-count"), `Telling ${latest.tellings?.current} of ${latest.tellings?.count}`);
  byId("same-words").hidden = campaign.has_narrator;
  byId("writing").hidden = !isPending;
  byId("next").setAttribute("aria-busy", busy || isPending);
}
