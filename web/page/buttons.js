// Buttons, with the question that some ask first, and the wait before some appear.

import { Dialog } from "./dialog.js";
import { art, fill, make, toned } from "./dom.js";
import { now, press, word } from "./link.js";

const asking = new Dialog();

/** @type {(button: Button, isTool?: boolean) => HTMLButtonElement} */
export function drawButton(button, isTool = false) {
  const { tap, label, detail, question, after } = button;
  const words = make("span", "", label, detail && make("small", "", detail));
  const element = toned(make("button", isTool ? "tool" : "", art(button.art), !isTool && words), button.tone);
  if (isTool) element.setAttribute("aria-label", label);
  element.disabled = !tap;
  element.addEventListener("click", () => tap && (question ? ask(button, question, tap) : press(tap)));
  if (after && after > now()) {
    element.hidden = true;
    element.dataset.after = String(after);
  }
  return element;
}

/** @type {(buttons: Button[], className?: string) => HTMLElement} */
export const drawButtons = (buttons, className = "") =>
  make("div", `buttons ${className}`, ...buttons.map((button) => drawButton(button)));

export function revealDueButtons() {
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.after) button.hidden = Number(button.dataset.after) > now();
  }
}

/** @type {(button: Button, question: string, tap: number) => void} */
function ask({ label, tone }, question, tap) {
  const [no, yes] = [
    make("button", "", word("cancel")),
    toned(make("button", "", label), tone === "bad" ? tone : "act"),
  ];
  const answers = make("div", "buttons", no, yes);
  yes.addEventListener("click", () => press(tap));
  answers.addEventListener("click", () => asking.close());
  fill(asking.body, make("p", "", question), answers);
  asking.open(label);
}
