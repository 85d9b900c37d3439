/** Cards and chips move to where the new HTML already has them, so motion never delays a tap. */

import { all } from "./dom.js";
import { play } from "./sound.js";

const MOVE_MILLISECONDS = 280;
const BETWEEN_CARDS_MILLISECONDS = 70;
const BETWEEN_TURNED_CARDS_MILLISECONDS = 260;
const LONGEST_DEAL_MILLISECONDS = 500;
const LONGEST_TURNING_MILLISECONDS = 1400;
const CHIPS_IN_A_WIN = 5;
const FACE_DOWN = { background: "#9d2537", color: "transparent" };
const NOT_YET_WON = { background: "#0d1216", borderColor: "#33414c", boxShadow: "none", offset: 0 };
const MOVING = "#felt .card, #hand .card, .bet, .won, .result";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {ReturnType<typeof noteTable>} Before */

/** @param {() => void} change */
export function withMotion(change) {
  const before = noteTable();
  change();
  const [middle] = all(".centre");
  if (!middle || !before.hand || document.hidden) return;

  const pot = centreOf(middle);
  const isNewHand = handName() !== before.hand;
  const fresh = all(MOVING).filter((element) => isNewHand || !before.elements.has(element));
  const cards = fresh.filter((element) => element.matches(".card") && element.offsetWidth > 0);
  const settled = isNewHand ? deal(cards, pot) : dealAndTurn(cards, before, pot);
  if (!isNewHand) gatherBets(before, pot);
  for (const element of fresh) {
    if (element.matches(".bet")) appear(element, 0);
    if (element.matches(".result, .won")) appear(element, settled);
    if (element.matches(".won")) pay(element, pot, settled);
  }
  if (fresh.some((element) => element.matches(".bet"))) play("chips");
}

function noteTable() {
  return {
    hand: handName(),
    elements: new Set(all(MOVING)),
    ownCards: new Set(all("#hand .card").map((card) => card.dataset.key)),
    rowSizes: new Map(all("#felt .cards, .held").map((row) => [row, row.children.length])),
    bets: new Map(all(".player:has(.bet)").map((seat) => [seat, centreOf(seat)])),
  };
}

/**
 * A face that is new to a row which has not grown was turned over. The player's own may only have moved.
 * @param {HTMLElement[]} cards
 * @param {Before} before
 * @param {DOMPoint} deck
 * @returns {number} How long it takes.
 */
function dealAndTurn(cards, before, deck) {
  const unseen = cards.filter((card) => !(card.matches("#hand *") && before.ownCards.has(card.dataset.key)));
  const turned = unseen.filter((card) => {
    const row = card.parentElement;
    return !card.matches(".back") && row && before.rowSizes.get(row) === row.children.length;
  });
  turned.sort((one, other) => orderOf(one) - orderOf(other));
  const dealt = deal(unseen.filter((card) => !turned.includes(card)), deck);
  const settled = dealt + turnOver(turned, dealt);
  if (turned.length) {
    for (const verdict of all(".note, .notes, .about")) animate(verdict, { opacity: [0, 1] }, settled);
  }
  return settled;
}

/**
 * @param {Before} before
 * @param {DOMPoint} pot
 */
function gatherBets(before, pot) {
  for (const [seat, from] of before.bets) {
    if (!seat.querySelector(".bet")) flyChip(from, pot, 0);
  }
}

/** @param {HTMLElement} card */
function orderOf(card) {
  const seat = card.closest(".player") ?? document.querySelector(".bottom .player");
  return Number(seat?.getAttribute("data-order"));
}

function handName() {
  return all("h1")[0]?.dataset.hand;
}

/**
 * @param {HTMLElement[]} cards
 * @param {DOMPoint} deck
 * @returns {number} How long it takes.
 */
function deal(cards, deck) {
  const gap = Math.min(BETWEEN_CARDS_MILLISECONDS, LONGEST_DEAL_MILLISECONDS / cards.length);
  cards.forEach((card, place) => {
    const to = centreOf(card);
    const start = `translate(${deck.x - to.x}px, ${deck.y - to.y}px) rotate(-25deg) scale(0.5)`;
    animate(card, { transform: [start, "none"], opacity: [0, 1, 1] }, place * gap);
  });
  if (cards.length) play("card");
  return cards.length * gap;
}

/**
 * Cards that were face down are turned one at a time, for the suspense.
 * @param {HTMLElement[]} cards
 * @param {number} delay
 * @returns {number} How long it takes.
 */
function turnOver(cards, delay) {
  const gap = Math.min(BETWEEN_TURNED_CARDS_MILLISECONDS, LONGEST_TURNING_MILLISECONDS / cards.length);
  cards.forEach((card, place) => {
    const edgeOn = { transform: "scaleX(0)", offset: 0.5 };
    const turning = [{ ...FACE_DOWN, transform: "none" }, { ...FACE_DOWN, ...edgeOn }, edgeOn];
    animate(card, turning, delay + place * gap);
  });
  return cards.length * gap;
}

/**
 * @param {HTMLElement} winnings
 * @param {DOMPoint} pot
 * @param {number} delay
 */
function pay(winnings, pot, delay) {
  for (let chip = 0; chip < CHIPS_IN_A_WIN; chip++) {
    flyChip(pot, centreOf(winnings), delay + chip * BETWEEN_CARDS_MILLISECONDS);
  }
  const plate = winnings.closest(".player")?.querySelector(".plate");
  if (plate) animate(plate, [NOT_YET_WON], delay);
  for (const words of plate?.children ?? []) animate(words, [{ color: "#f2f5f4", offset: 0 }], delay);
  play(winnings.closest(".bottom") ? "win" : "chips", delay);
}

/**
 * @param {DOMPoint} from
 * @param {DOMPoint} to
 * @param {number} delay
 */
function flyChip(from, to, delay) {
  if (reducedMotion.matches) return;
  const chip = document.createElement("i");
  chip.className = "flying-chip";
  document.body.append(chip);
  const path = { left: [`${from.x}px`, `${to.x}px`], top: [`${from.y}px`, `${to.y}px`] };
  animate(chip, { ...path, opacity: [0, 1, 1, 1] }, delay)?.finished.finally(() => chip.remove());
}

/**
 * @param {HTMLElement} element
 * @param {number} delay
 */
function appear(element, delay) {
  animate(element, { transform: ["scale(0.7)", "none"], opacity: [0, 1] }, delay);
}

/**
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number} delay
 */
function animate(element, keyframes, delay) {
  if (reducedMotion.matches) return null;
  const timing = { duration: MOVE_MILLISECONDS, delay, easing: "ease-out" };
  return element.animate(keyframes, { ...timing, fill: "backwards" });
}

/** @param {Element} element */
function centreOf(element) {
  const box = element.getBoundingClientRect();
  return new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
}
