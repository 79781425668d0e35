// A game in progress, around its board: the seats, the facts, the prompt, the clock and the big moments.

import { drawCard } from "./blocks.js";
import { drawButton, drawButtons } from "./buttons.js";
import { Dialog } from "./dialog.js";
import { art, byId, keep, make, toned, write } from "./dom.js";
import { now, press, word } from "./link.js";

const CONFETTI = 40;
const HURRY_SECONDS = 10;
const destinations = new Dialog();
const listButton = make("button", "tool list", art("table/icon-list"));

/** @type {Play | undefined} */
let shown;

listButton.addEventListener("click", () => {
  destinations.open(word("places"));
  listPlaces();
});

/** @type {(play: Play | undefined, reveal: Moment | undefined) => void} */
export function showPlay(play, reveal) {
  const hasNewTurn = play?.seats !== shown?.seats;
  shown = play;
  for (const id of ["seats", "stage", "asking"]) byId(id).hidden = !play;
  document.body.classList.toggle("playing", Boolean(play));
  document.body.classList.toggle("act-now", Boolean(play?.act_now));
  const moments = play?.moment ? [play.moment] : [];
  keep(
    byId("fanfare"),
    moments.filter((one) => !one.cards.length),
    drawMoment,
  );
  keep(byId("reveal"), reveal ? [reveal] : moments.filter((one) => one.cards.length), drawMoment);
  const facts = play?.facts ?? [];
  byId("facts").hidden = !facts.length;
  keep(byId("facts"), facts, drawFact);
  keep(byId("more"), play?.more ? [play.more] : [], (more) => drawButton(more, true));
  listPlaces();
  if (!play) return;
  byId("seats").setAttribute("aria-label", word("seats"));
  keep(byId("seats"), play.seats, drawSeat);
  if (hasNewTurn)
    byId("seats").querySelector(".turn")?.scrollIntoView({ block: "nearest", inline: "center" });
  keep(byId("dice"), play.dice, (name) => make("span", "", art(name)));
  byId("dice").classList.toggle("rolling", Boolean(play.rolling));
  write(byId("prompt"), play.prompt ?? "");
  showClock();
}

/** The button for the list of destinations, if there are any. */
export function listing() {
  listButton.setAttribute("aria-label", word("places"));
  return shown?.board.places.some((place) => place.label) ? [listButton] : [];
}

export function showClock() {
  const [element, clock] = [byId("clock"), shown?.clock];
  element.hidden = !clock;
  if (!clock) return;
  const time = clock.stopped_at || now();
  const seconds = Math.max(0, Math.floor(clock.deadline ? clock.deadline - time : time - clock.since));
  write(element, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  toned(element, !clock.deadline ? "quiet" : seconds < HURRY_SECONDS ? "bad" : "note");
}

function listPlaces() {
  const places = shown?.board.places.filter((place) => place.label) ?? [];
  if (!places.length) destinations.close();
  if (!destinations.isOpen) return;
  const groups = [...new Set(places.map((place) => place.group ?? ""))];
  const rows = groups.flatMap((group) => [group, ...places.filter((place) => (place.group ?? "") === group)]);
  keep(destinations.body, rows.filter(Boolean), (row) =>
    typeof row === "string" ? make("h3", "heading", row) : drawPlace(row),
  );
}

/** @param {Place} place */
function drawPlace({ tap, label, detail, tone }) {
  const button = make(
    "button",
    "place",
    toned(make("i", ""), tone),
    make("span", "", label, detail && make("small", "", detail)),
  );
  button.addEventListener("click", () => {
    destinations.close();
    press(tap);
  });
  return button;
}

/** @param {Seat} seat */
function drawSeat({ name, badge, summary, tone, mark, turn }) {
  const words = make(
    "span",
    "words",
    make("b", "", name),
    summary && toned(make("small", "", art(mark), summary), tone),
  );
  const seat = make("li", turn ? "turn" : "", art(badge), words);
  if (turn) seat.setAttribute("aria-current", "true");
  return toned(seat, turn ?? "plain");
}

/** @param {Fact} fact */
function drawFact({ label, value, tone, ...fact }) {
  const name = make("span", fact.art && value ? "spoken" : "", label);
  return toned(make("span", "fact", art(fact.art), name, value && make("b", "", value)), tone);
}

/** @param {Moment} moment */
function drawMoment({ title, text, tone, cards, seal, confetti, high, buttons }) {
  const stamp = seal && make("div", "seal", art("table/seal"), make("b", "", seal));
  const proof = cards.length > 0 && make("div", "proof", ...cards.map(drawCard), stamp);
  const element = make(
    "div",
    high ? "moment high" : "moment",
    title && make("h2", "", title),
    proof,
    text && make("p", "", text),
    buttons.length > 0 && drawButtons(buttons),
  );
  element.classList.toggle("lasting", buttons.length > 0);
  for (let index = 0; confetti && index < CONFETTI; index++) {
    const scrap = element.appendChild(make("i", "confetti"));
    scrap.style.setProperty("--way", `${index * 137.5}deg`);
    scrap.style.setProperty("--far", `${25 + ((index * 29) % 45)}vmin`);
    scrap.style.background = `var(--seat-${index % 6})`;
  }
  return toned(element, tone);
}
