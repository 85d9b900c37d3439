/** A button that has just changed ignores taps for a moment, so a doubled tap cannot play the next round. */

import { all } from "./dom.js";

// It takes about this long to see that a button has changed, and to stop a finger that is on its way.
const SETTLE_MILLISECONDS = 450;

/** @type {WeakSet<Element>} */
const settling = new WeakSet();

/** @param {HTMLElement} button */
export function isSettling(button) {
  return settling.has(button);
}

/** @param {HTMLElement} button */
export function settle(button) {
  settling.add(button);
  setTimeout(() => {
    settling.delete(button);
    button.ariaDisabled = null;
  }, SETTLE_MILLISECONDS);
}

/**
 * A new button settles if it takes the place of one with another meaning, or of one that was settling.
 * @param {() => void} change
 */
export function withGuard(change) {
  const before = noteButtons();
  change();
  for (const { button, box, meaning } of noteButtons()) {
    const isNew = !before.some((old) => old.button === button && old.meaning === meaning);
    const replaced = before.filter((old) => overlaps(old.box, box));
    if (isNew && replaced.some((old) => old.meaning !== meaning || isSettling(old.button))) settle(button);
    if (isSettling(button)) button.ariaDisabled = "true";
  }
}

/** A label that shows the player's own marks or amount can change without changing its meaning. */
function noteButtons() {
  return all("#controls [data-send]").map((button) => ({
    button,
    box: button.getBoundingClientRect(),
    meaning: button.dataset.adds ?? button.textContent,
  }));
}

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
function overlaps(one, other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}
