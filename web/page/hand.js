// The cards at the bottom edge. The laptop sends their faces only while they are held, or lie open to be played.

import { drawCard } from "./blocks.js";
import { art, byId, fill, keep, make, write } from "./dom.js";
import { send, word } from "./link.js";

const MOST_BACKS = 5;
const [pile, spread] = [byId("hand"), byId("cards")];
const [faces, closer] = [make("div", "faces"), make("button", "")];

/** @type {Card[]} */
let cards = [];
let isHeld = false;
// From letting go until the laptop has turned them down too.
let isPutDown = false;

fill(spread, faces, closer);
faces.tabIndex = 0;
pile.addEventListener("pointerdown", (event) => {
  pile.setPointerCapture(event.pointerId);
  isHeld = true;
  turn(true);
});
for (const type of ["pointerup", "pointercancel"]) pile.addEventListener(type, letGo);
pile.addEventListener("contextmenu", (event) => event.preventDefault());
// A keyboard or a screen reader cannot hold, so there a press turns them over.
pile.addEventListener("click", ({ detail }) => detail === 0 && turn(Boolean(spread.hidden)));
closer.addEventListener("click", () => turn(false));
document.addEventListener("visibilitychange", putDown);

/** @param {Card[]} hand */
export function showHand(hand) {
  cards = hand;
  isPutDown &&= hand.some((card) => card.name);
  pile.hidden = !hand.length;
  pile.setAttribute("aria-label", `${word("peek")} (${hand.length})`);
  spread.setAttribute("aria-label", word("cards"));
  write(closer, word("hide"));
  const backs = Array.from({ length: Math.min(hand.length, MOST_BACKS) }, (_, index) => index);
  keep(pile, backs, () => make("span", "back", art("table/card-back")));
  draw();
}

export function putDown() {
  isHeld = false;
  if (cards.length) turn(false);
}

function letGo() {
  isHeld = false;
  if (!cards.some((card) => card.uses.length)) turn(false);
  draw();
}

/** @param {boolean} on */
function turn(on) {
  isPutDown = !on;
  send({ do: "peek", on });
  draw();
}

function draw() {
  const open = isPutDown ? [] : cards.filter((card) => card.name);
  spread.hidden = !open.length;
  closer.classList.toggle("unseen", isHeld);
  keep(faces, open, drawCard);
}
