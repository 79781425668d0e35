// A sheet that rises from the bottom edge, with a title and a way to close it.

import { art, make, write } from "./dom.js";
import { word } from "./link.js";

let count = 0;

export class Dialog {
  body = make("div", "blocks");
  #title = make("h2", "");
  #closer = make("button", "tool", art("table/icon-cross"));
  element = make("dialog", "", make("header", "", this.#title, this.#closer), this.body);

  /** @param {() => void} [dismissed] Called when the player closes it. */
  constructor(dismissed) {
    const dismiss = () => {
      this.close();
      dismissed?.();
    };
    this.body.tabIndex = 0;
    this.#title.id = `dialog-${++count}`;
    this.element.setAttribute("aria-labelledby", this.#title.id);
    this.#closer.addEventListener("click", dismiss);
    this.element.addEventListener("cancel", dismiss);
    this.element.addEventListener("click", ({ target }) => target === this.element && dismiss());
  }

  get isOpen() {
    return this.element.open;
  }

  /** @param {string} title */
  open(title) {
    if (title !== this.#title.textContent) this.body.scrollTop = 0;
    write(this.#title, title);
    this.#closer.setAttribute("aria-label", word("close"));
    if (!this.isOpen) document.body.appendChild(this.element).showModal();
  }

  close() {
    this.element.close();
  }
}
