// The WebSocket to the laptop: it calls again by itself, and keeps the latest view and the laptop's time.

import { patched } from "./delta.js";

const PING_MS = 4000;
const PATIENCE_MS = 5000;
const RETRY_MS = 700;
const TALL = matchMedia("(max-aspect-ratio: 5/9)");

/** @type {WebSocket | undefined} */
let socket;
/** @type {View | undefined} */
let view;
let listener = { show: (/** @type {View} */ _view, /** @type {boolean} */ _isFirst) => {}, lost() {} };
let [clockOffset, watchdog] = [0, 0];

/** @param {typeof listener} listening */
export function start(listening) {
  listener = listening;
  call();
  setInterval(ping, PING_MS);
  TALL.addEventListener("change", () => send({ do: "fit", tall: TALL.matches }));
  document.addEventListener("visibilitychange", ping);
  addEventListener("online", ping);
  addEventListener("hashchange", () => location.reload());
}

export const latest = () => view;
export const now = () => performance.now() / 1000 + clockOffset;

/** @param {string} key */
export const word = (key) => view?.words.find(([known]) => known === key)?.[1] ?? "";

/** Nothing is kept for later: a tap that waited would be meant for another position. @param {object} message */
export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** @param {number} tap */
export const press = (tap) => send({ do: "press", tap, view: view?.number ?? 0 });

function call() {
  const line = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}socket`);
  let isFirst = true;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  socket = line;
  expectAnswer();
  line.onopen = () => {
    send({ do: "ping" });
    send({
      do: "hello",
      languages: navigator.languages,
      tall: TALL.matches,
      seat: location.hash.slice(1),
      inflates: "DecompressionStream" in window,
    });
  };
  // Unpacking takes its time, and the messages must keep their order.
  const inTurn = (/** @type {() => unknown} */ work) => {
    queue = queue
      .then(() => socket === line && work())
      .catch((error) => {
        hangUp();
        reportError(error);
      });
  };
  line.onclose = () => inTurn(hangUp);
  line.onmessage = ({ data }) =>
    inTurn(async () => {
      const message = await read(data);
      if (socket !== line) return;
      clearTimeout(watchdog);
      watchdog = 0;
      if ("now" in message) {
        clockOffset = message.now - performance.now() / 1000;
        return;
      }
      if (location.hash && isFirst) history.replaceState(null, "", location.pathname);
      view = /** @type {View} */ (patched(view, message));
      listener.show(view, isFirst);
      isFirst = false;
    });
}

/** @param {string | Blob} data */
function read(data) {
  if (typeof data === "string") return JSON.parse(data);
  return new Response(data.stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

// A phone that has slept, or lost the Wi-Fi, may be left with a socket that looks open.
function ping() {
  if (document.hidden || view?.final) return;
  if (!socket) return call();
  send({ do: "ping" });
  expectAnswer();
}

function expectAnswer() {
  watchdog ||= setTimeout(hangUp, PATIENCE_MS);
}

function hangUp() {
  socket?.close();
  clearTimeout(watchdog);
  [socket, watchdog] = [undefined, 0];
  if (view?.final) return;
  listener.lost();
  setTimeout(() => socket || ping(), RETRY_MS);
}
