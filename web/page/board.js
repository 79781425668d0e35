// The board: its backdrop, pieces that travel, and the places that a finger can choose.

import { CALM, Camera, distance } from "./camera.js";
import { art, byId, fill, keep, toned } from "./dom.js";
import { latest, press, word } from "./link.js";
import { box, drawShape, placed, svg } from "./shapes.js";

// Half of the 44 px that a finger needs.
const REACH_PX = 22;
const UNTIMED_SECONDS = 0.2;

/** @type {Board | undefined} */
let shown;
/** @type {Backdrop | undefined} */
let shownBackdrop;

const whole = byId("whole");
const camera = new Camera(byId("board"), choose, (isWhole) => (whole.hidden = isWhole));
fill(whole, art("table/icon-whole"));
whole.addEventListener("click", () => camera.showAll());

/** @type {(board: Board, backdrop: Backdrop) => void} */
export function showBoard(board, backdrop) {
  if (backdrop !== shownBackdrop) {
    [shownBackdrop, shown] = [backdrop, undefined];
    keep(byId("backdrop"), backdrop.shapes, drawShape);
    byId("stage").style.backgroundImage = backdrop.ground ? `url("art/${backdrop.ground}")` : "";
    camera.reset(backdrop);
  }
  const before = new Map(shown?.shapes.map((shape) => [shape.is === "Sprite" && shape.key, shape]));
  keep(byId("pieces"), board.shapes, (shape) => {
    const element = drawShape(shape);
    if (shape.is === "Sprite" && shape.key) travel(element, shape, before.get(shape.key), board.seconds);
    return element;
  });
  keep(
    byId("lights"),
    board.places.filter((place) => place.light),
    drawLight,
  );
  byId("board").setAttribute("aria-label", board.summary || word("board"));
  whole.setAttribute("aria-label", word("whole"));
  if (board.focus && board.focus !== shown?.focus) camera.bringIntoView(board.focus);
  shown = board;
}

/** @type {(element: SVGElement, sprite: Sprite, before: Shape | undefined, seconds: number | undefined) => void} */
function travel(element, { at, via, turn, opacity }, before, seconds) {
  const way = [...(via.length ? via : before?.is === "Sprite" ? [before.at] : []), at];
  const steps = way.map((point, index) => distance(point, way[index - 1] ?? point));
  const length = steps.reduce((sum, step) => sum + step);
  if (!length || CALM.matches) return;
  let covered = 0;
  const frames = way.map((point, index) => {
    covered += steps[index] ?? 0;
    const offset = Math.min(1, covered / length);
    return { offset, transform: placed(point, turn), opacity: index ? (opacity ?? 0) : 1 };
  });
  element.animate(frames, { duration: 950 * (seconds || UNTIMED_SECONDS), easing: "ease-in-out" });
}

/** @param {Place} place */
function drawLight({ at, size, light, tone, label }) {
  const radius = Math.min(...size) / (light === "frame" ? 9 : 2);
  const drawn = /** @type {Point} */ (size.map((side) => (light === "dot" ? side * 0.45 : side)));
  const element = toned(svg("rect", { ...box(at, drawn), rx: radius, class: `light ${light}` }), tone);
  element.dataset.label = label ?? "";
  return element;
}

/** A lit place within reach comes before an unlit one under the finger. @type {(at: Point, unitsPerPixel: number) => void} */
function choose(finger, unitsPerPixel) {
  const places = latest()?.body.is === "Play" ? (shown?.places ?? []) : [];
  const covers = (/** @type {Place} */ { at, size }, least = 0) =>
    Math.abs(finger[0] - at[0]) <= Math.max(size[0] / 2, least) &&
    Math.abs(finger[1] - at[1]) <= Math.max(size[1] / 2, least);
  const nearest = (/** @type {Place[]} */ some) =>
    some.sort((one, other) => distance(one.at, finger) - distance(other.at, finger))[0];
  const place =
    nearest(places.filter((one) => one.light && covers(one, REACH_PX * unitsPerPixel))) ??
    nearest(places.filter((one) => covers(one)));
  if (place) press(place.tap);
}
