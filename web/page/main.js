// Draws each view that the laptop sends. The page knows no game and no rule, and has no words of its own.

import { drawBlock, drawLine } from "./blocks.js";
import { showBoard } from "./board.js";
import { drawButton, drawButtons, revealDueButtons } from "./buttons.js";
import { showChat } from "./chat.js";
import { Dialog } from "./dialog.js";
import { byId, keep, make, toned, write } from "./dom.js";
import { putDown, showHand } from "./hand.js";
import { latest, press, send, start, word } from "./link.js";
import { listing, showClock, showPlay } from "./play.js";
import { drawFigure } from "./shapes.js";
import { actOn } from "./signals.js";

const TICK_MS = 500;
const NAME = "Swedish Curtains";
const nameField = /** @type {HTMLInputElement} */ (byId("name"));
/** @type {Map<string, HTMLImageElement>} */
const preloaded = new Map();

let isSheetDismissed = false;
const sheet = new Dialog(() => {
  isSheetDismissed = true;
  closeSheet();
});

/** @type {(view: View, isFirst: boolean) => void} */
function show(view, isFirst) {
  const { body } = view;
  const [page, play] = body.is === "Page" ? [body, undefined] : [undefined, body];
  document.documentElement.lang = view.language;
  document.title = play?.act_now ? `${word("yourTurn")} · ${NAME}` : NAME;
  byId("away").hidden = true;
  showPage(page);
  showPlay(play, view.reveal);
  keep(byId("notes"), view.notes, drawNote);
  keep(byId("buttons"), [...listing(), ...body.buttons], (one) =>
    one instanceof Element ? one : drawButton(one),
  );
  byId("ticker").hidden = !play;
  keep(byId("ticker"), view.story.slice(-1), drawLine);
  byId("bar").hidden = !view.tools.length;
  keep(byId("left-tools"), view.tools.slice(0, -1), (tool) => drawButton(tool, true));
  keep(byId("last-tool"), view.tools.slice(-1), (tool) => drawButton(tool, true));
  showHand(view.hand);
  if (play && view.backdrop) showBoard(play.board, view.backdrop);
  showSheet(view);
  showChat(view, isFirst);
  actOn(view.signals, isFirst);
  for (const name of view.preload) {
    if (!preloaded.has(name)) preloaded.set(name, Object.assign(new Image(), { src: `art/${name}` }));
  }
  document.body.dataset.view = String(view.number);
}

/** @param {Page | undefined} page */
function showPage(page) {
  const title = page?.title || NAME;
  if (title !== byId("title").textContent) byId("page").scrollTop = 0;
  write(byId("title"), title);
  byId("title").classList.toggle("spoken", !page);
  byId("page").hidden = !page;
  keep(byId("page"), page?.blocks ?? [], drawBlock);
  byId("door").hidden = !page?.asks_name;
  for (const key of ["join", "watch"]) write(byId(key), word(key));
  write(byId("name-label"), word("name"));
}

/** A sheet closes at once, and the laptop is told until it has heard. @param {View} view */
function showSheet(view) {
  isSheetDismissed &&= Boolean(view.sheet);
  if (isSheetDismissed) return closeSheet();
  if (!view.sheet) return sheet.close();
  keep(sheet.body, view.sheet.blocks, drawBlock);
  sheet.open(view.sheet.title);
}

function closeSheet() {
  const tap = latest()?.sheet?.close;
  if (tap) press(tap);
}

/** @param {Note} note */
function drawNote({ text, tone, buttons, is_tip, figure }) {
  if (figure) {
    const tools = buttons.map((button) => drawButton(button, Boolean(button.art)));
    return toned(
      make("div", "note pictured", drawFigure(figure, undefined), make("p", "", text), ...tools),
      tone,
    );
  }
  return toned(
    make(
      "div",
      is_tip ? "note tip" : "note",
      make("p", "", text),
      buttons.length > 0 && drawButtons(buttons),
    ),
    tone,
  );
}

/** @param {boolean} watch */
function join(watch) {
  if (nameField.reportValidity()) send({ do: "join", name: nameField.value, watch });
}

function lost() {
  putDown();
  write(byId("away"), word("away"));
  byId("away").hidden = !latest();
}

byId("watch").addEventListener("click", () => join(true));
byId("door").addEventListener("submit", (event) => {
  event.preventDefault();
  join(false);
});
setInterval(() => {
  showClock();
  revealDueButtons();
}, TICK_MS);
start({ show, lost });
