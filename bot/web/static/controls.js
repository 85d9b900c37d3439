/** Taps and keys. A button holds its own message, to which the marked cards or the amount may be added. */

import { all, sheet } from "./dom.js";
import { allowSound, toggleSound } from "./sound.js";

// It takes about this long to see that a button has changed, and to stop a finger that is on its way.
const SETTLE_MILLISECONDS = 450;

export class Controls {
  #draw = "";
  #marks = 0;
  /** @type {WeakSet<Element>} */
  #settling = new WeakSet();
  #send;

  /** @param {(message: object) => void} send */
  constructor(send) {
    this.#send = send;
    addEventListener("click", (event) => this.#click(event));
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && target.closest(".sizer")) setAmount(target.value, target);
    });
  }

  /** The server's HTML knows nothing of what the player has half done, so this puts that back. */
  restore() {
    const [cards] = all("[data-draw]");
    if (cards && cards.dataset.draw !== this.#draw) {
      this.#draw = cards.dataset.draw ?? "";
      this.#marks = Number(cards.dataset.marks);
    }
    this.#showMarks();
    const slider = document.querySelector(".sizer input");
    if (slider instanceof HTMLInputElement) setAmount(slider.value, document.activeElement);
  }

  /**
   * A button ignores taps for a moment if it takes the place of one with another label, or of one that
   * was ignoring them. So a doubled tap on Check does not check the next round too.
   * @param {() => void} change
   */
  guardButtonsThrough(change) {
    const before = all("#controls [data-send]").map((button) => ({
      button,
      box: button.getBoundingClientRect(),
      label: meaningOf(button),
    }));
    change();
    for (const button of all("#controls [data-send]")) {
      const isNew = before.every((old) => old.button !== button || old.label !== meaningOf(button));
      const box = button.getBoundingClientRect();
      const covered = isNew ? before.filter((old) => overlaps(old.box, box)) : [];
      if (covered.some((old) => old.label !== meaningOf(button) || this.#settling.has(old.button))) {
        this.#settle(button);
      }
      if (this.#settling.has(button)) button.ariaDisabled = "true";
    }
  }

  /** @param {HTMLElement} button */
  #settle(button) {
    this.#settling.add(button);
    setTimeout(() => {
      this.#settling.delete(button);
      button.ariaDisabled = null;
    }, SETTLE_MILLISECONDS);
  }

  /** @param {MouseEvent} event */
  #click({ target }) {
    allowSound();
    if (!(target instanceof Element)) return;
    const button = target.closest("button");
    if (!target.closest("#sheet") || button?.matches(".close, [data-send]")) sheet().close();
    if (!button || this.#settling.has(button)) return;
    if (button.dataset.send) this.#sendFrom(button, JSON.parse(button.dataset.send));
    else if (button.dataset.amount) setAmount(button.dataset.amount, null);
    else if (button.dataset.copy) copy(button, button.dataset.copy);
    else if (button.matches(".pick")) this.#toggleMark(all(".pick").indexOf(button));
    else if (button.matches(".sound")) toggleSound();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isTyping = event.target instanceof HTMLInputElement && event.code.startsWith("Digit");
    if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    // A Korean keyboard gives no Latin letter, so there the key's place stands for it.
    const isLatin = /^[a-z\d]$/i.test(event.key);
    const key = isLatin ? event.key.toUpperCase() : event.code.replace(/^(Key|Digit)/, "");
    all("[aria-keyshortcuts]").find((button) => button.ariaKeyShortcuts === key)?.click();
  }

  /**
   * @param {HTMLElement} button
   * @param {Record<string, unknown>} message
   */
  #sendFrom(button, message) {
    if (button.dataset.adds === "marks") {
      // The last mark may have been taken off before the server could take this button away.
      if (!this.#marks && button.matches(".main")) return;
      message.marks = this.#marks;
    }
    if (button.dataset.adds === "amount") {
      const box = button.closest("#controls, .buttons")?.querySelector("input[type=number]");
      if (!(box instanceof HTMLInputElement) || !box.reportValidity()) return;
      message.amount = box.valueAsNumber;
    }
    this.#send(message);
    if (message.type === "submit") this.#settle(button);
  }

  /** @param {number} place */
  #toggleMark(place) {
    this.#marks ^= 1 << place;
    this.#showMarks();
  }

  #showMarks() {
    all(".pick").forEach((card, place) => {
      card.ariaPressed = String(Boolean(this.#marks & (1 << place)));
    });
    const [cards] = all("[data-draw]");
    if (cards && Number(cards.dataset.marks) !== this.#marks) {
      this.#send({ type: "mark", draw: this.#draw, marks: this.#marks });
    }
  }
}

/**
 * @param {HTMLElement} button
 * @param {string} text
 */
async function copy(button, text) {
  await navigator.clipboard.writeText(text);
  button.classList.add("chosen");
}

/**
 * The label of a button to which something is added changes only by the player's own doing.
 * @param {HTMLElement} button
 */
function meaningOf(button) {
  return button.dataset.adds ?? button.textContent ?? "";
}

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
function overlaps(one, other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

/**
 * @param {string} amount
 * @param {Element | null} beingTyped
 */
function setAmount(amount, beingTyped) {
  for (const input of all(".sizer input")) {
    if (input instanceof HTMLInputElement && input !== beingTyped) input.value = amount;
  }
  const box = document.querySelector(".sizer input[type=number]");
  const shown = box instanceof HTMLInputElement ? Number(box.value) : 0;
  for (const label of all(".amount")) label.textContent = shown.toLocaleString(document.documentElement.lang);
}
