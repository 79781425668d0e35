// What pages and sheets are made of.

import { drawButtons } from "./buttons.js";
import { art, make, toned } from "./dom.js";
import { latest } from "./link.js";
import { drawFigure } from "./shapes.js";

/** @type {(block: Block) => Element} */
export function drawBlock(block) {
  switch (block.is) {
    case "Heading":
      return make("h2", "heading", art(block.art), block.text);
    case "Paragraph":
      return toned(make("p", "paragraph", art(block.art), make("span", "", block.text)), block.tone);
    case "Digits":
      return block.text
        ? make("p", "digits", make("b", "", block.label), make("code", "", block.text))
        : make("h3", "digits", block.label);
    case "Buttons":
      return drawButtons(block.buttons, block.stacked ? "stacked" : "choices");
    case "Cover":
      return make("div", "cover", art(block.art), make("h2", "", block.title), make("p", "", block.text));
    case "Tiles":
      return make("div", "tiles", ...block.tiles.map(drawTile));
    case "Item":
      return drawItem(block);
    case "Figure":
      return drawFigure(block, latest()?.backdrop);
  }
}

/** @param {Item} item */
function drawItem({ title, detail, value, tone, mine, ...item }) {
  const words = make("span", "words", title && make("b", "", title), detail && make("small", "", detail));
  const row = make(
    "div",
    mine ? "item mine" : "item",
    art(item.art),
    words,
    value && make("span", "value", value),
  );
  return toned(row, tone);
}

/** @param {Tile} tile */
function drawTile({ title, lines, badge, tone, figure, ...tile }) {
  const words = make("span", "words", make("b", "", art(badge), make("bdi", "", title)));
  words.append(...lines.map((line) => make("small", "", line)));
  const head = make("div", "head", art(tile.art), words);
  return toned(make("div", "tile", head, figure && drawFigure(figure, latest()?.backdrop)), tone);
}

/** @param {Card} card */
export function drawCard({ name, text, uses, ...card }) {
  const face = make(
    "div",
    "card",
    make("div", "photo", art(card.art)),
    make("b", "", name),
    text && make("small", "", text),
  );
  return make("div", "held", face, uses.length > 0 && drawButtons(uses, "stacked"));
}

/** @param {LogLine} line */
export function drawLine({ name, text, tone, ...line }) {
  const words = make("span", "", name && make("bdi", "who", name), make("bdi", "", text));
  return toned(make("p", "line", art(line.art) ?? make("span", "art"), words), tone);
}
