/** The size of a bet, which a slider, a box and the button's label all show. */

import { all } from "./dom.js";

/**
 * @param {string} amount
 * @param {Element | null} beingTyped This input is left as it is.
 */
export function setAmount(amount, beingTyped = null) {
  for (const input of all(".sizer input")) {
    if (input instanceof HTMLInputElement && input !== beingTyped) input.value = amount;
  }
  const box = document.querySelector(".sizer input[type=number]");
  const shown = box instanceof HTMLInputElement ? Number(box.value) : 0;
  for (const label of all(".amount")) label.textContent = shown.toLocaleString(document.documentElement.lang);
}

/** The server's HTML has the smallest bet in the label, wherever the slider stands. */
export function restoreAmount() {
  const slider = document.querySelector(".sizer input[type=range]");
  if (slider instanceof HTMLInputElement) setAmount(slider.value, document.activeElement);
}

/**
 * Reads the box beside a button. If that is not a valid amount, the browser says why and this gives null.
 * @param {HTMLElement} button
 */
export function amountFor(button) {
  const box = button.closest("#controls, .buttons")?.querySelector("input[type=number]");
  return box instanceof HTMLInputElement && box.reportValidity() ? box.valueAsNumber : null;
}
