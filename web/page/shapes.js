// Draws the shapes of present/picture.py as SVG.

/** @type {(tag: string, attributes?: Record<string, string | number>, ...children: (Node | string)[]) => SVGElement} */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(at: Point, size: Point) => Record<string, number>} */
export const box = ([x, y], [width, height]) => ({ x: x - width / 2, y: y - height / 2, width, height });

/** @type {(at: Point, turn?: number) => string} */
export const placed = ([x, y], turn) => `translate(${x}px, ${y}px) rotate(${turn ?? 0}deg)`;

/** @param {string | undefined} ink */
const colour = (ink) => (!ink ? "none" : ink.startsWith("#") ? ink : `var(--${ink})`);

/** @type {(element: SVGElement, fill: string | undefined, edge?: string, width?: number) => SVGElement} */
function painted(element, fill, edge, width) {
  Object.assign(element.style, { fill: colour(fill), stroke: colour(edge), strokeWidth: `${width ?? 0}px` });
  return element;
}

/** @param {Shape} shape */
export function drawShape(shape) {
  switch (shape.is) {
    case "Sprite":
      return sprite(shape);
    case "Plate":
      return painted(
        svg("rect", { ...box(shape.at, shape.size), rx: shape.radius ?? 0 }),
        shape.fill,
        shape.edge,
        shape.width,
      );
    case "Stroke":
      return stroke(shape);
    case "Text":
      return writing(shape);
  }
}

/** @param {Sprite} shape */
function sprite({ art, at, size, turn, opacity, motion }) {
  const image = svg("image", { href: `art/${art}`, ...box([0, 0], size), preserveAspectRatio: "none" });
  if (motion) image.classList.add(motion);
  const group = svg("g", {}, image);
  Object.assign(group.style, { transform: placed(at, turn), opacity: opacity ?? 0 });
  return group;
}

/** @param {Stroke} shape */
function stroke({ points, ink, width, dashed, arrow, curved }) {
  const [first, ...rest] = points;
  const line = (/** @type {string} */ edge, /** @type {number} */ extra) => {
    const path = svg("path", { d: `M${first}${rest.length ? (curved ? "Q" : "L") : ""}${rest.join(" ")}` });
    if (dashed) path.setAttribute("stroke-dasharray", `${width * 0.6} ${width * 2.2}`);
    return painted(path, "", edge, width + extra);
  };
  if (!arrow || !rest.length) return line(ink, 0);
  const [from, tip] = /** @type {[Point, Point]} */ (points.slice(-2));
  const head = (/** @type {string} */ edge, /** @type {number} */ extra) => {
    const path = svg("path", { d: `M${2.2 * width} 0L0 ${1.4 * width}V${-1.4 * width}z` });
    path.style.transform = placed(tip, (Math.atan2(tip[1] - from[1], tip[0] - from[0]) * 180) / Math.PI);
    return painted(path, edge, edge, extra);
  };
  return svg("g", {}, line("night", width * 0.6), head("night", width * 0.6), line(ink, 0), head(ink, 0));
}

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
// Browsers raise very small type, however much it is then enlarged.
const TYPE_SIZE = 20;

/** @param {Writing} shape */
function writing({ text = "", at, size, ink, lettering, room }) {
  const element = svg("text", { class: lettering, "font-size": TYPE_SIZE, dy: "0.35em" }, text);
  const family = getComputedStyle(document.body).getPropertyValue(
    lettering === "serif" ? "--serif" : "--sans",
  );
  ruler.font = `bold ${TYPE_SIZE}px ${family}`;
  const scale = Math.min(size / TYPE_SIZE, room ? room / ruler.measureText(text).width : Infinity);
  element.style.transform = `${placed(at)} scale(${scale})`;
  return painted(element, ink, lettering === "halo" ? "night" : "", TYPE_SIZE / 5);
}

/** @type {(figure: Figure, backdrop: Backdrop | undefined) => SVGElement} */
export function drawFigure({ size, shapes, on_board }, backdrop) {
  const all = [...((on_board && backdrop?.shapes) || []), ...shapes];
  return svg(
    "svg",
    { class: "figure", viewBox: `0 0 ${size.join(" ")}`, "aria-hidden": "true" },
    ...all.map(drawShape),
  );
}
