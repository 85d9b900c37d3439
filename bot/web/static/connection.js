/** The socket, which is opened again whenever it is lost. */

/**
 * @typedef {object} Update The same as `Update` in messages.py.
 * @property {Record<string, string>} [regions]
 * @property {{seconds_left: number, seconds: number}} [clock]
 * @property {string} [sheet]
 * @property {string} [notice]
 * @property {string} [farewell]
 */

const FIRST_RETRY_MILLISECONDS = 250;
const LONGEST_RETRY_MILLISECONDS = 4000;
const REPORT_MILLISECONDS = 15000;
const ANSWER_MILLISECONDS = 8000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #retryAfter = FIRST_RETRY_MILLISECONDS;
  #answerTimer = 0;
  #pass;
  #onUpdate;
  #onOffline;

  /**
   * @param {string} pass
   * @param {(update: Update) => void} onUpdate
   * @param {() => void} onOffline
   */
  constructor(pass, onUpdate, onOffline) {
    this.#pass = pass;
    this.#onUpdate = onUpdate;
    this.#onOffline = onOffline;
    this.#connect();
    const report = () => this.#reportAttention();
    setInterval(report, REPORT_MILLISECONDS);
    document.addEventListener("visibilitychange", report);
    for (const event of ["focus", "blur", "online", "offline"]) addEventListener(event, report);
  }

  /**
   * Nothing waits for a lost socket, since the table may have moved on by the time that it is back.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect() {
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.#socket = socket;
    socket.onopen = () => {
      this.send({ type: "hello", secret: this.#pass });
      this.#reportAttention();
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#expectAnswer();
  }

  /** @param {Update} update */
  #receive(update) {
    this.#stopExpecting();
    this.#retryAfter = FIRST_RETRY_MILLISECONDS;
    if (update.farewell) this.#close();
    this.#onUpdate(update);
  }

  /** The server answers each report, which shows that the socket is alive. */
  #reportAttention() {
    if (!this.#socket) return;
    this.send({ type: "attention", is_in_front: !document.hidden && document.hasFocus() });
    this.#expectAnswer();
  }

  /** A phone that changes its network is not told that its socket has died. */
  #expectAnswer() {
    this.#answerTimer ||= setTimeout(() => this.#lose(), ANSWER_MILLISECONDS);
  }

  #stopExpecting() {
    clearTimeout(this.#answerTimer);
    this.#answerTimer = 0;
  }

  #lose() {
    this.#close();
    this.#onOffline();
    // The waits differ, so that the pages do not all come back at once after a restart.
    setTimeout(() => this.#connect(), this.#retryAfter * (1 + Math.random()));
    this.#retryAfter = Math.min(2 * this.#retryAfter, LONGEST_RETRY_MILLISECONDS);
  }

  #close() {
    this.#stopExpecting();
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
