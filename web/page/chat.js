// The sheet with the chat and the story of the game, and the count of lines that have not been read.

import { drawLine } from "./blocks.js";
import { Dialog } from "./dialog.js";
import { art, byId, fill, keep, make, toned, write } from "./dom.js";
import { latest, send, word } from "./link.js";
import { toast } from "./signals.js";

const CHAT_CHARACTERS = 300;
const sheet = new Dialog();
const [opener, unread] = [byId("open-chat"), make("b", "count")];
const tabs = { chat: make("button", ""), story: make("button", "") };
const [taunts, input, sender] = [make("div", "taunts"), make("input", ""), make("button", "")];
const form = make("form", "say", input, sender);

/** @type {keyof typeof tabs} */
let tab = "chat";
let [read, heard] = [0, 0];

fill(opener, art("table/icon-chat"), unread);
sheet.element.classList.add("chat");
sheet.body.before(make("div", "buttons choices", tabs.chat, tabs.story));
sheet.body.after(taunts, form);
Object.assign(input, {
  maxLength: CHAT_CHARACTERS,
  required: true,
  enterKeyHint: "send",
  autocomplete: "off",
});
opener.addEventListener("click", () => open("chat"));
tabs.chat.addEventListener("click", () => open("chat"));
tabs.story.addEventListener("click", () => open("story"));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  send({ do: "speak", text: input.value });
  input.value = "";
});

/** @type {(view: View, isFirst: boolean) => void} */
export function showChat(view, isFirst) {
  const last = view.chat.at(-1);
  if (last?.number !== heard && last && !isFirst && !sheet.isOpen) toast(drawLine(last));
  heard = last?.number ?? 0;
  if (isFirst || (sheet.isOpen && tab === "chat")) read = heard;
  write(unread, heard > read ? String(heard - read) : "");
  opener.setAttribute("aria-label", word("chat"));
  if (!sheet.isOpen) return;
  const { body } = sheet;
  const wasAtEnd = body.scrollHeight - body.scrollTop - body.clientHeight < 40;
  keep(body, view[tab], drawLine);
  keep(taunts, view.taunts, drawTaunt);
  if (wasAtEnd) body.scrollTop = body.scrollHeight;
}

/** @param {typeof tab} wanted */
function open(wanted) {
  const view = latest();
  tab = wanted;
  for (const [key, button] of Object.entries(tabs))
    write(toned(button, key === tab ? "note" : "plain"), word(key));
  input.placeholder = word("say");
  input.setAttribute("aria-label", input.placeholder);
  write(sender, word("send"));
  taunts.hidden = form.hidden = tab !== "chat";
  sheet.open(word(tab));
  if (view) showChat(view, false);
  sheet.body.scrollTop = sheet.body.scrollHeight;
}

/** @param {string} text */
function drawTaunt(text) {
  const button = make("button", "", text);
  button.addEventListener("click", () => send({ do: "speak", text }));
  return button;
}
