// Which part of the board is in view. It tells a tap from a drag, and follows a pinch.

const SLOP_PX = 10;
const GLIDE_MS = 350;
export const CALM = matchMedia("(prefers-reduced-motion: reduce)");

export class Camera {
  /** @type {Point} */
  #middle = [0, 0];
  /** Units to the pixel. */
  #span = Infinity;
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  #travel = 0;
  #glide = 0;
  /** @type {Backdrop} */
  #backdrop = { size: [1, 1], shapes: [] };
  #element;
  #moved;

  /**
   * @param {HTMLElement} element
   * @param {(at: Point, unitsPerPixel: number) => void} tapped
   * @param {(isWhole: boolean) => void} moved
   */
  constructor(element, tapped, moved) {
    this.#element = element;
    this.#moved = moved;
    new ResizeObserver(() => this.#set(this.#middle, this.#span)).observe(element.parentElement ?? element);
    element.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.#fingers.clear();
      this.#travel = this.#fingers.size ? Infinity : 0;
      this.#fingers.set(event.pointerId, [event.clientX, event.clientY]);
      element.setPointerCapture(event.pointerId);
    });
    element.addEventListener("pointermove", (event) => this.#drag(event));
    element.addEventListener("pointercancel", (event) => this.#fingers.delete(event.pointerId));
    element.addEventListener("pointerup", (event) => {
      const wasTap = this.#fingers.delete(event.pointerId) && this.#travel < SLOP_PX * (this.#zooms ? 1 : 3);
      if (wasTap) tapped(this.#onBoard([event.clientX, event.clientY]), this.#scale);
    });
    element.addEventListener("wheel", (event) => {
      event.preventDefault();
      const at = /** @type {Point} */ ([event.clientX, event.clientY]);
      this.#carry(at, at, 1.002 ** event.deltaY);
    });
  }

  /** @param {Backdrop} backdrop */
  reset(backdrop) {
    cancelAnimationFrame(this.#glide);
    this.#backdrop = backdrop;
    this.#set([0, 0], Infinity);
  }

  showAll() {
    this.bringIntoView([[0, 0], this.#backdrop.size]);
  }

  /** It gives way to a finger. @param {[Point, Point]} corners */
  bringIntoView([[left, top], [right, bottom]]) {
    const { width, height } = this.#room;
    if (!this.#zooms || this.#fingers.size || !width) return;
    const needed = 1.15 * Math.max(Math.abs(right - left) / width, Math.abs(bottom - top) / height);
    const [[x, y], from, began] = [this.#middle, this.#scale, performance.now()];
    const to = Math.max(needed, 1.6 * this.#closest);
    const step = () => {
      const share = CALM.matches ? 1 : 1 - (1 - Math.min(1, (performance.now() - began) / GLIDE_MS)) ** 3;
      const mix = (/** @type {number} */ start, /** @type {number} */ end) => start + (end - start) * share;
      this.#set([mix(x, (left + right) / 2), mix(y, (top + bottom) / 2)], mix(from, to));
      if (share < 1 && !this.#fingers.size) this.#glide = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.#glide);
    step();
  }

  get #zooms() {
    return Boolean(this.#backdrop.closest);
  }

  get #room() {
    return this.#element.getBoundingClientRect();
  }

  get #widest() {
    const [{ width, height }, [across, down]] = [this.#room, this.#backdrop.size];
    return Math.max(across / width, down / height);
  }

  get #closest() {
    const { width, height } = this.#room;
    return (this.#backdrop.closest ?? 0) / Math.min(width, height);
  }

  get #scale() {
    return Math.min(this.#span, this.#widest);
  }

  /** @type {(pixel: Point) => Point} */
  #onBoard = ([x, y]) => {
    const { left, top, width, height } = this.#room;
    return [
      this.#middle[0] + (x - left - width / 2) * this.#scale,
      this.#middle[1] + (y - top - height / 2) * this.#scale,
    ];
  };

  /** @param {PointerEvent} event */
  #drag({ pointerId, clientX, clientY }) {
    const from = this.#fingers.get(pointerId);
    if (!from) return;
    const to = /** @type {Point} */ ([clientX, clientY]);
    const other = [...this.#fingers].find(([id]) => id !== pointerId)?.[1];
    this.#fingers.set(pointerId, to);
    this.#travel += distance(from, to);
    if (other)
      this.#carry(
        between(from, other),
        between(to, other),
        distance(from, other) / (distance(to, other) || 1),
      );
    else if (this.#travel >= SLOP_PX) this.#carry(from, to, 1);
  }

  /** What lay under one pixel comes to lie under the other. @type {(from: Point, to: Point, factor: number) => void} */
  #carry = (from, to, factor) => {
    if (!this.#zooms) return;
    const held = this.#onBoard(from);
    this.#span = Math.max(this.#closest, this.#scale * factor);
    const under = this.#onBoard(to);
    this.#set([this.#middle[0] + held[0] - under[0], this.#middle[1] + held[1] - under[1]], this.#span);
  };

  /** @type {(middle: Point, span: number) => void} */
  #set = ([x, y], span) => {
    const { width, height } = this.#room;
    if (!width || !height) return;
    this.#span = span < this.#widest ? span : Infinity;
    const [across, down] = [width * this.#scale, height * this.#scale];
    this.#middle = [within(x, across, this.#backdrop.size[0]), within(y, down, this.#backdrop.size[1])];
    this.#element.setAttribute(
      "viewBox",
      `${this.#middle[0] - across / 2} ${this.#middle[1] - down / 2} ${across} ${down}`,
    );
    this.#moved(this.#span === Infinity);
  };
}

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @type {(one: Point, other: Point) => Point} */
const between = (one, other) => [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];

/** @type {(middle: number, shown: number, whole: number) => number} */
const within = (middle, shown, whole) =>
  shown >= whole ? whole / 2 : Math.min(Math.max(middle, shown / 2), whole - shown / 2);
