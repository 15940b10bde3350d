// The guest's page. It shows what the host sends and sends back taps; it knows no rule or sentence.

import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { DoorView } from "./door.js";
import { byId, setText } from "./elements.js";
import { Felt } from "./felt.js";
import { listenTo } from "./touch.js";

const DOUBLE_TAP = 400; // milliseconds, as are the next two
const NOTICE_LASTS = 4500;
const RESIZE_ENDS = 120;
const SAME_SPOT = 24; // pixels

/** A browser may refuse to store anything. Then a seat is kept only until the page is reloaded. */
const remembered = {
  /** @type {Record<string, string>} */
  values: {},
  /** @param {string} name */
  get(name) {
    try {
      return this.values[name] ?? localStorage.getItem(name) ?? "";
    } catch {
      return "";
    }
  },
  /**
   * @param {string} name
   * @param {string} value
   */
  set(name, value) {
    this.values[name] = value;
    try {
      localStorage.setItem(name, value);
    } catch {
      // It is still in `values`.
    }
  },
};

const felt = new Felt();
const connection = new Connection({
  opened() {
    felt.forgetAll();
    const secrets = { key: location.hash.slice(1, 100), token: remembered.get("token") };
    connection.send("hello", { ...secrets, ...glass() });
  },
  lost: () => showLoss(true),
  received,
  pictured: (number, picture) => felt.keep(number, picture),
});
const door = new DoorView(connection.send);
const controls = new Controls({
  press: (name, event) => admits(event) && act("press", { name }),
  askForTheLog: () => connection.send("log"),
  chooseRow: (row) => connection.send("row", { row }),
  changeLanguage,
});

let turn = 0; // of the screen that is on show, which goes with each tap
let latestTurn = 0;
let lastTap = { time: -Infinity, x: 0, y: 0, turn: 0 };
let resizing = 0;

/** Return what the host must know of this screen to lay out and word the table for it. */
function glass() {
  const { clientWidth: width, clientHeight: height } = felt.element;
  const languages = [remembered.get("language"), ...navigator.languages].slice(0, 10);
  const isByTouch = matchMedia("(pointer: coarse)").matches;
  return { width, height, ratio: Math.ceil(devicePixelRatio), languages, isByTouch };
}

/** @type {Send} */
function act(type, fields) {
  connection.send(type, { ...fields, turn });
}

/**
 * Whether a press may act. One during motion only finishes it, and a double tap never plays twice.
 * @param {MouseEvent} event
 */
function admits({ timeStamp: time, x, y, detail, type }) {
  const isFromAKey = type === "click" && detail === 0;
  const isNear = Math.hypot(x - lastTap.x, y - lastTap.y) < SAME_SPOT;
  const isEcho = !isFromAKey && isNear && time - lastTap.time < DOUBLE_TAP;
  const hasMovedOn = lastTap.turn !== latestTurn;
  const wasBehind = turn !== latestTurn;
  if (isEcho && hasMovedOn) return false;
  if (felt.isBehind) felt.finish();
  lastTap = { time, x, y, turn };
  return !wasBehind;
}

/** @param {HostMessage} message */
function received(message) {
  showLoss(false);
  switch (message.type) {
    case "welcome":
      remembered.set("token", message.token);
      door.suggest(remembered.get("name"));
      speak(message.language, message.words);
      break;
    case "door":
      if (message.name) remembered.set("name", message.name);
      felt.spreadCloth(message.cloth);
      felt.clear();
      controls.close();
      door.show(message);
      break;
    case "screen":
      showScreen(message);
      break;
    case "log":
      controls.showLog(message.lines);
      break;
    case "notice":
      showNotice(message.text);
      break;
    case "goodbye":
      connection.stop();
      felt.clear();
      controls.close();
      door.sayGoodbye(message.text);
      break;
  }
}

/**
 * The buttons and the status wait for the last frame, so that they give no card away early.
 * @param {GameScreen} screen
 */
function showScreen(screen) {
  const showAll = () => {
    turn = screen.turn;
    controls.show(screen);
    felt.forget(screen.forget);
  };
  const steps = screen.frames.map((frame, place) => {
    const isLast = place === screen.frames.length - 1;
    return { frame, begun: isLast ? showAll : () => controls.showStatus(frame.status, false) };
  });
  latestTurn = screen.turn;
  door.hide();
  felt.spreadCloth(screen.cloth);
  if (steps.length === 0 && !felt.isBehind) showAll();
  else felt.play(steps.length ? steps : [{ begun: showAll }], screen.replaces);
}

/**
 * @param {string} language
 * @param {Words} words
 */
function speak(language, words) {
  document.documentElement.lang = language;
  document.title = words.app;
  controls.words = words;
  const ids = { "sheet-close": "close", "door-language": "otherLanguage" };
  for (const id of ["join", "rename", "again"]) setText(byId(id), words[id]);
  for (const [id, word] of Object.entries(ids)) setText(byId(id), words[word]);
  for (const id of ["name", "more"]) byId(id).setAttribute("aria-label", words[id]);
  byId("name").setAttribute("placeholder", words.name);
  byId("felt").setAttribute("aria-label", words.table);
}

function changeLanguage() {
  remembered.set("language", controls.words.otherCode);
  connection.send("language", glass());
}

/** @param {boolean} isLost */
function showLoss(isLost) {
  document.body.classList.toggle("lost", isLost);
  byId("lost").hidden = !isLost;
  if (isLost) {
    controls.close();
    setText(byId("lost"), controls.words.lost ?? "…");
  }
}

/** @param {string} text */
function showNotice(text) {
  const line = document.createTextNode(`${text}\n`);
  byId("notice").append(line);
  setTimeout(() => line.remove(), NOTICE_LASTS);
}

listenTo(felt, admits, act);
byId("door-language").addEventListener("click", changeLanguage);
byId("again").addEventListener("click", () => connection.start());
// Another table at the same address has another key, and scanning its code loads no new page.
addEventListener("hashchange", () => location.reload());
new ResizeObserver(() => {
  clearTimeout(resizing);
  resizing = setTimeout(() => connection.send("glass", glass()), RESIZE_ENDS);
}).observe(felt.element);
