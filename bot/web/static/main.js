/** Signs in, and shows what the server sends. */

import { setClock, showTimes } from "./clock.js";
import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { all, byId, fill, sheet } from "./dom.js";
import { withGuard } from "./guard.js";
import { withMotion } from "./motion.js";
import { obtainPass } from "./pass.js";
import { play, showSoundButton } from "./sound.js";

const NOTICE_MILLISECONDS = 5000;

let lastTurn = "";
let noticeTimer = 0;

/**
 * @param {import("./connection.js").Update} update
 * @param {Controls} controls
 */
function show(update, controls) {
  document.body.classList.remove("is-offline");
  if (update.regions) showRegions(update.regions, controls);
  if (update.clock) setClock(update.clock);
  if (update.sheet) showSheet(update.sheet);
  if (update.notice) showNotice(update.notice);
  if (update.farewell) showFarewell(update.farewell);
}

/**
 * @param {Record<string, string>} regions
 * @param {Controls} controls
 */
function showRegions(regions, controls) {
  const change = () => {
    for (const [id, html] of Object.entries(regions)) fill(byId(id), html);
  };
  withGuard(() => withMotion(change));
  // The choice of a game is the one turn that a sheet could hide.
  if (regions.choice) sheet().close();
  // The player can change the language, and this line is the one that names it.
  document.documentElement.lang = all(".offline")[0].lang;
  controls.restore();
  showSoundButton();
  showTimes();
  showTurn();
}

/** The heading holds the tab's title, and a name for the turn while it is the player's own. */
function showTurn() {
  const { title = "", turn = "" } = all("h1")[0].dataset;
  document.title = title;
  document.body.classList.toggle("is-own-turn", turn !== "");
  if (turn && turn !== lastTurn) play("turn");
  lastTurn = turn;
}

/** @param {string} html */
function showSheet(html) {
  sheet().innerHTML = html;
  showTimes();
  sheet().show();
  showNotice("");
}

/** @param {string} text */
function showNotice(text) {
  byId("notice").textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => byId("notice").replaceChildren(), NOTICE_MILLISECONDS);
}

/** @param {string} text */
function showFarewell(text) {
  document.body.classList.remove("is-offline", "is-own-turn");
  byId("farewell").textContent = text;
  setClock({ seconds_left: 0, seconds: 0 });
}

function showOffline() {
  document.body.classList.add("is-offline");
}

// A new link that is pasted into this tab changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

const pass = await obtainPass(showOffline);
if (pass) {
  const controls = new Controls((message) => connection.send(message));
  const connection = new Connection(pass, (update) => show(update, controls), showOffline);
} else {
  showFarewell(all(".how-to-get-in")[0].textContent ?? "");
}
