// The play page: its parts, the order in which they are drawn, and what each button does.

import { Api } from "./api.js";
import { Choices } from "./choices.js";
import { Composer } from "./composer.js";
import { closeDialogs, revealSheet, setUpDialogs } from "./dialogs.js";
import { byId, focusNextMove } from "./dom.js";
import { drawEnding } from "./ending.js";
import { Feed } from "./feed.js";
import { Hint } from "./hint.js";
import { listenForKeys } from "./keys.js";
import { Lines } from "./lines.js";
import { Moves } from "./moves.js";
import { dropStaleNotice, reportConnection, reportFailure, showNotice } from "./notices.js";
import { Options } from "./options.js";
import { Panels } from "./panels.js";
import { Companions } from "./party/companions.js";
import { Round } from "./party/round.js";
import { PartyMenu } from "./party/menu.js";
import { PartyNotices } from "./party/notices.js";
import { UnplayedMove } from "./party/unplayed-move.js";
import { drawRecap, shouldShowRecap } from "./recap.js";
import { drawSheet } from "./sheet.js";
import { Story } from "./story.js";
import { drawToolbar, enabledActions, whyDisabled } from "./toolbar.js";
import { Transcript } from "./transcript.js";
import { TurnMenu } from "./turn-menu.js";
import { Viewport } from "./viewport.js";

const api = new Api(byId("play").dataset.api);
const story = new Story(api);
const feed = new Feed(api, story, reportConnection);
const viewport = new Viewport();
const transcript = new Transcript(viewport);
const choices = new Choices(choose);
const composer = new Composer(send);
const panels = new Panels(api);
const options = new Options(api, story);
const hint = new Hint(api, story);
const lines = new Lines(api, story);
const moves = new Moves({ api, story, feed, composer, viewport, transcript, draw });
const round = new Round();
const partyNotices = new PartyNotices();
const unplayedMove = new UnplayedMove(composer);
const partyMenu = new PartyMenu(api, story);
const companions = new Companions((text) => follow({ text }));
const menu = new TurnMenu({
  pin: (turn) => pin(turn).catch(reportFailure),
  fork: ({ number }) => moves.fork(number),
  rewind: ({ number }) => moves.rewind(number - 1),
});

// By the name in a button's `data-action`. Each is given the button's value.
const ACTIONS = {
  continue: () => moves.play({ mode: "continue" }),
  stop: () => moves.stop(),
  retell: () => moves.retell(),
  earlierTelling: () => moves.switchTelling(-1),
  laterTelling: () => moves.switchTelling(1),
  undo: () => (hasWaitingMove() ? moves.withdraw() : moves.rewind(story.latest.number - 1)),
  redo: () => moves.redo(),
  edit: () => (hasWaitingMove() ? editWaitingMove() : changeEdit(() => composer.beginEdit(story))),
  cancelEdit: () => changeEdit(() => composer.endEdit()),
  hint: () => hint.ask(),
  showEarlier,
  openSheet,
  openOptions: () => options.open(),
  showRecap: () => options.showRecap(),
  openParty,
  openLines,
  goToLine,
  withdraw: () => moves.withdraw(),
  moveOn: () => moves.moveOn(),
  rejoin: () => moves.rejoin(),
  give: (seat) => companions.offerGift(story, story.member(seat)),
};

function draw() {
  const { campaign, isPending, over } = story;
  const canStop = isPending && campaign.has_narrator && story.isHost;
  composer.reconcile(story);
  composer.draw({ over, canStop, ready: !moves.busy && !isPending });
  round.draw(story);
  partyNotices.draw(story);
  unplayedMove.draw(story, moves.busy);
  partyMenu.draw();
  companions.draw(story);
  drawToolbar(story, moves.busy);
  transcript.draw(story);
  panels.draw(story, drawSheet(campaign));
  drawEnding(campaign, over);
  const yesFirst = story.questionIn(baseTurn()) === "yes";
  choices.draw(isPending ? [] : baseTurn().choices, campaign.language, story.readyMembers, yesFirst);
  hint.draw();
  lines.draw();
  dropStaleNotice();
}

/** An edit is played from the turn before, so that turn's choices are shown. */
function baseTurn() {
  return composer.editing ? story.turn(story.latest.number - 1) : story.latest;
}

function choose(choice) {
  if (!choice) return;
  if (choice.wants_answer) composer.beginWith(`${choice.label}: `);
  else submit({ choice: choice.id });
}

function submit(input) {
  return composer.editing ? moves.replaceLatest(input) : moves.play(input);
}

function send(text, mode) {
  const choice = story.questionIn(baseTurn()) !== "reply" && choices.numbered(text);
  if (!choice) return submit({ text, mode });
  composer.clear();
  choose(choice);
}

function changeEdit(change) {
  change();
  draw();
  composer.focus();
}

/** Undo and Edit then mean that move, and not the turn that the whole party has played. */
function hasWaitingMove() {
  return story.readyMembers.includes(story.me);
}

async function editWaitingMove() {
  await moves.withdraw();
  composer.focus();
}

function openParty() {
  closeDialogs();
  return partyMenu.open();
}

function openLines() {
  closeDialogs();
  return lines.open();
}

function goToLine(id) {
  closeDialogs();
  return moves.goToLine(id);
}

function openSheet() {
  revealSheet();
  panels.refresh();
}

async function pin({ number, quote }) {
  await api.pin(number, quote);
  panels.show("search");
  revealSheet();
}

async function removePin(id) {
  const unpinButtons = () => [...byId("search").querySelectorAll("[data-unpin]")];
  const place = unpinButtons().findIndex((button) => button.dataset.unpin === id);
  // A 404 means that another click, or another tab, has already removed it.
  await api.unpin(id).catch((error) => error.status === 404 || Promise.reject(error));
  await panels.refresh();
  const left = unpinButtons();
  (left[place] ?? left.at(-1) ?? document.querySelector("[data-panel=search]")).focus();
}

async function showEarlier() {
  await story.loadEarlier();
  if (!story.earlier) byId("earlier").focus({ preventScroll: true });
}

async function visit(number) {
  closeDialogs();
  while (number < story.turns[0].number && story.earlier) await story.loadEarlier();
  transcript.visit(number);
}

function follow(move) {
  closeDialogs();
  focusNextMove();
  moves.play(move);
}

async function act(name, value) {
  if (!story.campaign) return;
  if (enabledActions(story, moves.busy)[name] !== false) return ACTIONS[name](value);
  const { position } = story;
  const reason = !moves.busy && whyDisabled(name, story);
  if (reason) showNotice(reason, () => story.position !== position);
}

async function press(button, isSecondClick) {
  const { action, turnMenu, cite, unpin, choice, travel } = button.dataset;
  // Stop appears where Send was, and a new lead where the last one was.
  if (isSecondClick && (action === "stop" || choice || travel)) return;
  if (action) await act(action, button.value);
  else if (choice || travel) follow(choice ? { choice } : { travel });
  else if (turnMenu !== undefined) menu.open(button.closest(".turn"), story.latest.number);
  else if (cite) await visit(Number(cite));
  else if (unpin) await removePin(unpin);
}

byId("play").addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button");
  if (button) press(button, detail > 1).catch(reportFailure);
});
setUpDialogs();
listenForKeys({
  pick: (key) => choose(choices.keyed(key)),
  type: () => composer.focus(),
  act: (name) => act(name).catch(reportFailure),
});
story.addEventListener("change", draw);
// In draft play's frame, the author may already be typing beside it.
if (!window.frameElement?.ownerDocument.activeElement.matches("input, select")) focusNextMove();
// The recap comes first, so that it never pushes the story down. The story can do without it.
if (shouldShowRecap()) await drawRecap(api).catch(() => {});
feed.reload();
