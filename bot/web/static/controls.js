/** Taps and keys. A button holds its own message, to which the marked cards or the amount may be added. */

import { amountFor, restoreAmount, setAmount } from "./amount.js";
import { all, sheet } from "./dom.js";
import { isSettling, settle } from "./guard.js";
import { Marks } from "./marks.js";
import { allowSound, toggleSound } from "./sound.js";

export class Controls {
  #marks;
  #send;

  /** @param {(message: object) => void} send */
  constructor(send) {
    this.#send = send;
    this.#marks = new Marks(send);
    addEventListener("click", (event) => this.#click(event));
    addEventListener("keydown", clickShortcut);
    addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && target.closest(".sizer")) setAmount(target.value, target);
    });
  }

  /** The server's HTML knows nothing of what the player has half done, so this puts that back. */
  restore() {
    this.#marks.restore();
    restoreAmount();
  }

  /** @param {MouseEvent} event */
  #click({ target }) {
    allowSound();
    if (!(target instanceof Element)) return;
    const button = target.closest("button");
    if (!target.closest("#sheet") || button?.matches(".close, [data-send]")) sheet().close();
    if (!button || isSettling(button)) return;
    if (button.dataset.send) this.#sendFrom(button, JSON.parse(button.dataset.send));
    else if (button.dataset.amount) setAmount(button.dataset.amount);
    else if (button.dataset.copy) copy(button, button.dataset.copy);
    else if (button.matches(".pick")) this.#marks.toggle(button);
    else if (button.matches(".sound")) toggleSound();
  }

  /**
   * @param {HTMLElement} button
   * @param {Record<string, unknown>} message
   */
  #sendFrom(button, message) {
    if (button.dataset.adds === "marks") {
      // The last mark may have been taken off before the server could take this button away.
      if (!this.#marks.bits && button.matches(".main")) return;
      message.marks = this.#marks.bits;
    }
    if (button.dataset.adds === "amount") {
      message.amount = amountFor(button);
      if (message.amount === null) return;
    }
    this.#send(message);
    if (message.type === "submit") settle(button);
  }
}

/** @param {KeyboardEvent} event */
function clickShortcut(event) {
  const isTyping = event.target instanceof HTMLInputElement && event.code.startsWith("Digit");
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  // A Korean keyboard gives no Latin letter, so there the key's place stands for it.
  const isLatin = /^[a-z\d]$/i.test(event.key);
  const key = isLatin ? event.key.toUpperCase() : event.code.replace(/^(Key|Digit)/, "");
  const button = all("[aria-keyshortcuts]").find((one) => one.ariaKeyShortcuts === key);
  if (button && getComputedStyle(button).visibility === "visible") button.click();
}

/**
 * @param {HTMLElement} button
 * @param {string} text
 */
async function copy(button, text) {
  await navigator.clipboard.writeText(text);
  button.classList.add("chosen");
}
