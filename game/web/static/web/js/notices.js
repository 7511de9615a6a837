// Error and connection messages.

import { ApiError } from "./api.js";
import { byId, element, fill, setText } from "./dom.js";

const UNREACHABLE =
  "The server cannot be reached. Your story is saved, and this page keeps trying.";
const POLLING =
  "Live updates were refused, perhaps because too many tabs are open. " +
  "You can play on: this page checks every few seconds.";
const BY_STATUS = {
  401: "You have been signed out. Nothing is lost.",
  403: "The server could not confirm that this came from you. Reload the page and try again.",
  404: "This story is gone, you are no longer in its party, or you are signed in to another account.",
};
const CONFLICT_CODES = ["turn_taken", "stale_revision", "out_of_turn"];

export const HOST_ONLY = "Only the host can do that.";

let isStale;

/** Shown until the next notice, or until `until` holds. */
export function showNotice(text, until) {
  isStale = until;
  setText(byId("notice"), text);
}

export function showTurnInProgress(story) {
  showNotice("This turn is still being told. Try again when it ends.", () => !story.isPending);
}

export function dropStaleNotice() {
  if (isStale?.()) showNotice("");
}

/** Stays until it is called with null, since it describes a state rather than one request. */
export function reportConnection(error, polling = false) {
  const { login, library } = byId("play").dataset;
  const target = { 401: [login, "Sign in again"], 404: [library, "Go to the library"] }[error?.status];
  const link = target ? [new Text(" "), element("a", { href: target[0], target: "_top" }, target[1])] : [];
  fill(byId("connection"), error ? [new Text(explain(error) ?? UNREACHABLE), ...link] : []);
  setText(byId("polling"), polling ? POLLING : "");
}

/** A request that got no answer may yet turn out to have `arrived`. */
export function reportFailure(error, arrived) {
  const reason = explain(error);
  if (error.status === 401) reportConnection(error);
  else if (reason) showNotice(reason);
  else showNotice("The server did not answer. Try again.", arrived);
}

function explain(error) {
  if (!(error instanceof ApiError)) throw error;
  if (error.status === 0 || error.status >= 500) return null;
  if (CONFLICT_CODES.includes(error.code)) return conflictMessage();
  if (error.code === "host_only") return HOST_ONLY;
  return BY_STATUS[error.status] ?? (error.message || "The server refused that.");
}

function conflictMessage() {
  const how = byId("round").hidden ? "in another tab" : "first";
  return `The story moved on ${how}, so that was not done. Nothing you typed is lost.`;
}
