// Keeps the debug panel in step with the play page beside it, and sends what is done by hand.

const PAUSE_MS = 1000;
const [frame, tab, tabs, sieve, byHand, effects, refusal] = (
  "play-frame tab tabs sieve by-hand effects refusal"
).split(" ").map((id) => document.getElementById(id));

let chosen;
let seen = "";
let asked = 0;
let timer;
// What the author has opened or closed stays so when a tab is drawn again.
const toggled = new Map();

async function refresh() {
  clearTimeout(timer);
  const mine = ++asked;
  if (!document.hidden) {
    const query = new URLSearchParams({ tab: chosen, seen });
    const reply = await fetch(`${tab.dataset.url}?${query}`).then((r) => r.json()).catch(() => null);
    if (mine !== asked) return;
    if (!reply) tab.textContent = "This play cannot be read just now. If that lasts, reload the page.";
    else if ("html" in reply) draw(reply.html);
    seen = reply?.moment ?? "";
  }
  timer = setTimeout(refresh, PAUSE_MS);
}

function draw(html) {
  tab.innerHTML = html; // the server's own template, with every text escaped
  for (const details of tab.querySelectorAll("details[data-name]")) {
    details.open = toggled.get(details.dataset.name) ?? details.open;
  }
  sieve.hidden = !tab.querySelector(".card");
  sift();
}

function sift() {
  const wanted = sieve.value.trim().toLowerCase();
  for (const card of tab.querySelectorAll(".card")) {
    card.hidden = !card.textContent.toLowerCase().includes(wanted);
    if (wanted && !card.hidden) card.closest("details").open = true;
  }
}

function choose(button) {
  for (const each of tabs.children) each.setAttribute("aria-pressed", each === button);
  chosen = sessionStorage.debugTab = button.value;
  seen = sieve.value = "";
  tab.scrollTop = 0;
  refresh();
}

async function sendEdit(name, value) {
  const token = byHand.elements.csrfmiddlewaretoken.value;
  const body = new URLSearchParams({ csrfmiddlewaretoken: token, [name]: value });
  const reply = await fetch(byHand.action, { method: "POST", body })
    .then((r) => r.json())
    .catch(() => ({ refusal: "The server did not answer. Reload the page, and try again." }));
  refusal.textContent = reply.refusal ?? "";
  refresh();
  return !reply.refusal;
}

byHand.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (effects.readOnly) return;
  effects.readOnly = true;
  if (await sendEdit("effects", effects.value)) effects.value = "";
  effects.readOnly = false;
});
tab.addEventListener("click", ({ target }) => {
  if (target.matches(".shortcut")) sendEdit(target.name, target.value);
  const details = target.closest("summary")?.parentElement;
  if (details) toggled.set(details.dataset.name, !details.open);
});
tabs.addEventListener("click", ({ target }) => target.value && choose(target));
sieve.addEventListener("input", sift);

/** A fork moves the frame to another play, and a link leads out of the admin altogether. */
function followFrame() {
  const { pathname } = frame.contentWindow.location;
  if (pathname.includes("/stage/") && pathname !== new URL(frame.src).pathname) {
    location.assign(pathname.replace(/^(.*)\/stage\//, "$1/play/"));
  }
  frame.contentDocument.addEventListener("click", ({ target }) => {
    const link = target.closest("a[href]:not([href^='#'], [download])");
    if (link) link.target = "_top";
  });
}
frame.addEventListener("load", followFrame);
followFrame();

choose([...tabs.children].find((each) => each.value === sessionStorage.debugTab) ?? tabs.children[0]);
