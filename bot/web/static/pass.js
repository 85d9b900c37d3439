/** Exchanging the link's secret for a pass, and keeping the pass. */

const SERVER_ERROR = 500;
const RETRY_MILLISECONDS = 2000;

/**
 * A tab keeps its own pass, so that two tabs can be at two tables. A new tab takes the latest.
 * @param {() => void} onOffline
 * @returns {Promise<string | null>}
 */
export async function obtainPass(onOffline) {
  const link = location.hash.slice(1);
  if (!link) return sessionStorage.getItem("pass") ?? localStorage.getItem("pass");
  // A link works once, so a second tap on it in this browser uses the pass that the first one got.
  const isSpentHere = link === localStorage.getItem("link");
  const pass = isSpentHere ? localStorage.getItem("pass") : await redeem(link, onOffline);
  if (pass) {
    sessionStorage.setItem("pass", pass);
    localStorage.setItem("pass", pass);
    localStorage.setItem("link", link);
    history.replaceState(null, "", location.pathname);
  }
  return pass;
}

/**
 * @param {string} link
 * @param {() => void} onOffline
 * @returns {Promise<string | null>}
 */
async function redeem(link, onOffline) {
  for (;;) {
    const response = await fetch("pass", { method: "POST", body: link }).catch(() => null);
    if (response?.ok) return response.text();
    if (response && response.status < SERVER_ERROR) return null;
    onOffline();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}
