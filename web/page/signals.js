// Passing news: a line that goes by itself, and a buzz or a chime for one's turn.

import { byId, make, toned } from "./dom.js";

const TOAST_MS = 4000;
/** @type {Partial<Record<Signal["kind"], number[]>>} */
const BUZZES = { turn: [120], nudge: [200, 100, 200, 100, 200], win: [80, 60, 80, 60, 240], refusal: [30] };

let handled = 0;
/** @type {AudioContext | undefined} */
let audio;

// A page may make a sound only once it has been touched.
addEventListener("click", () => {
  audio ??= new AudioContext();
  audio.resume();
});

/** @param {HTMLElement} content */
export function toast(content) {
  const element = make("div", "toast", content);
  const toasts = byId("toasts");
  (document.querySelector("dialog[open]") ?? byId("app")).append(toasts);
  toasts.replaceChildren(element);
  setTimeout(() => element.remove(), TOAST_MS);
}

/** Those that came while the page was away are stale. @type {(signals: Signal[], isFirst: boolean) => void} */
export function actOn(signals, isFirst) {
  for (const { number, kind, text } of isFirst ? [] : signals) {
    if (number <= handled) continue;
    if (text) toast(toned(make("p", "", text), kind === "refusal" ? "bad" : "note"));
    if (audio) navigator.vibrate?.(BUZZES[kind] ?? []);
    if (audio && kind === "nudge") chime(audio);
  }
  handled = signals.at(-1)?.number ?? 0;
}

/** An iPhone cannot buzz, and a nudge must be noticed. @param {AudioContext} context */
function chime(context) {
  const [tone, volume, start] = [context.createOscillator(), context.createGain(), context.currentTime];
  tone.frequency.setValueAtTime(880, start).setValueAtTime(1175, start + 0.15);
  volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 0.7);
  tone.connect(volume).connect(context.destination);
  tone.start();
  tone.stop(start + 0.7);
}
