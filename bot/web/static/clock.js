/** The time left, which the style sheets draw. */

import { all } from "./dom.js";
import { play } from "./sound.js";

const SHORT_OF_TIME_SECONDS = 10;
const TICK_MILLISECONDS = 250;

let endsAt = 0;
let wholeSeconds = 0;

/** @param {{seconds_left: number, seconds: number}} clock */
export function setClock(clock) {
  endsAt = Date.now() + 1000 * clock.seconds_left;
  wholeSeconds = clock.seconds;
  tick();
}

/** The server names a moment, and only the browser knows the time zone to write it in. */
export function showTimes() {
  for (const time of all("time")) {
    const moment = new Date(1000 * Number(time.dataset.at));
    time.textContent = moment.toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });
  }
}

function tick() {
  const { classList, style } = document.body;
  const left = Math.max(0, (endsAt - Date.now()) / 1000);
  const isShort = left > 0 && left < SHORT_OF_TIME_SECONDS && classList.contains("is-own-turn");
  if (isShort && !classList.contains("is-short-of-time")) play("hurry");
  classList.toggle("is-short-of-time", isShort);
  classList.toggle("is-timed", wholeSeconds > 0);
  style.setProperty("--time-left", String(wholeSeconds ? left / wholeSeconds : 0));
  style.setProperty("--seconds-left", JSON.stringify(onTheClock(Math.ceil(left))));
}

/**
 * Writes `0:42`, or `23:59:10` at a slow table.
 * @param {number} seconds
 */
function onTheClock(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const start = hours ? `${hours}:${twoDigits(minutes % 60)}` : minutes;
  return `${start}:${twoDigits(seconds % 60)}`;
}

/** @param {number} count */
function twoDigits(count) {
  return String(count).padStart(2, "0");
}

setInterval(tick, TICK_MILLISECONDS);
