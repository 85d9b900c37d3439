/** The cards that the player has marked to throw. They rise at once, without waiting for the server. */

import { all } from "./dom.js";

export class Marks {
  /** There is one bit for each card, and the first card's is the lowest. */
  bits = 0;
  /** This is the server's name for the draw that the marks are for. */
  #draw = "";
  #send;

  /** @param {(message: object) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {HTMLElement} card */
  toggle(card) {
    this.bits ^= 1 << all(".pick").indexOf(card);
    this.#show();
  }

  /** A new draw starts with the server's marks. Within a draw, the page's own are the later ones. */
  restore() {
    const [hand] = all("[data-draw]");
    if (hand && hand.dataset.draw !== this.#draw) {
      this.#draw = hand.dataset.draw ?? "";
      this.bits = Number(hand.dataset.marks);
    }
    this.#show();
  }

  /** The server is told of any that it lacks, since it writes what the throw would leave. */
  #show() {
    all(".pick").forEach((card, place) => {
      card.ariaPressed = String(Boolean(this.bits & (1 << place)));
    });
    const [hand] = all("[data-draw]");
    if (hand && Number(hand.dataset.marks) !== this.bits) {
      this.#send({ type: "mark", draw: this.#draw, marks: this.bits });
    }
  }
}
