// What stands round the felt: the status, the rail's buttons, and the sheet with the scores.

import { arrange, byId, make, setAttribute, setText } from "./elements.js";

const LONG_STATUS = 70; // characters, from which it is set smaller
const FEW_BUTTONS = 4; // which need no headings

export class Controls {
  /** @type {Words} */
  words = {};
  #sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
  /** @type {Map<string, HTMLButtonElement>} */
  #rail = new Map();
  /** @type {GameScreen | null} */
  #screen = null;
  #log = make("ol");
  #wasDue = false;
  #actions;

  /**
   * @param {object} actions
   * @param {(name: string, event: MouseEvent) => void} actions.press
   * @param {() => void} actions.askForTheLog
   * @param {(row: number) => void} actions.chooseRow of the score sheet
   * @param {() => void} actions.changeLanguage
   */
  constructor(actions) {
    this.#actions = actions;
    byId("more").addEventListener("click", () => this.#showMore());
    byId("sheet-close").addEventListener("click", () => this.close());
    this.#sheet.addEventListener("click", (event) => {
      if (event.target === this.#sheet) this.close();
    });
  }

  /** @param {GameScreen} screen */
  show(screen) {
    const isNew = this.#screen?.turn !== screen.turn;
    this.#screen = screen;
    this.showStatus(screen.status, screen.isDue);
    setText(byId("tally"), [screen.heading, screen.tally].filter(Boolean).join(" · "));
    const former = this.#rail;
    this.#rail = new Map(screen.rail.map((each) => [each.name, this.#button(each, former)]));
    for (const [name, button] of former) if (!this.#rail.has(name)) button.remove();
    arrange(byId("rail"), [...this.#rail.values()]);
    if (screen.dialog) this.#showProof(screen.dialog);
    else if (isNew && this.#sheet.open && this.#log.isConnected) this.#showMore();
  }

  /**
   * @param {string} status
   * @param {boolean} isDue whether it is this guest's turn
   */
  showStatus(status, isDue) {
    setText(byId("status"), status);
    byId("status").classList.toggle("long", status.length > LONG_STATUS);
    byId("bar").classList.toggle("due", isDue);
    if (isDue && !this.#wasDue && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(40);
    this.#wasDue = isDue;
  }

  /** @param {string[][]} lines in parts, of which every other one is a red card */
  showLog(lines) {
    const items = lines.map((parts) =>
      make("li", ...parts.map((part, place) => (place % 2 ? make("em", part) : part))),
    );
    this.#log.replaceChildren(...items.reverse());
  }

  close() {
    this.#sheet.close();
  }

  /**
   * @param {GameButton} described
   * @param {Map<string, HTMLButtonElement>} [known] buttons that may be used again
   */
  #button({ name, text, reason, isGold, isChecked, isCommon }, known) {
    const button = known?.get(name) ?? make("button");
    button.dataset.name = name;
    button.onclick = (event) => {
      this.close();
      this.#actions.press(name, event);
    };
    setText(button, text);
    button.classList.toggle("gold", isGold && !reason);
    button.classList.toggle("common", isCommon === true);
    setAttribute(button, "aria-disabled", reason ? "true" : null);
    setAttribute(button, "aria-pressed", isChecked === null ? null : String(isChecked));
    setAttribute(button, "title", reason || null);
    return button;
  }

  #showMore() {
    const screen = this.#screen;
    if (!screen) return;
    const language = make("button", this.words.otherLanguage);
    language.dataset.name = "language";
    language.onclick = () => {
      this.close();
      this.#actions.changeLanguage();
    };
    const links = make("div", language, ...(screen.verify ? [this.#button(screen.verify)] : []));
    links.className = "links";
    const menus = this.#menus(screen.more);
    /** @param {number} row */
    const choose = (row) => {
      this.close();
      this.#actions.chooseRow(row);
    };
    const scores = screen.sheet ? [scoreSheet(...screen.sheet, choose)] : [];
    const log = make("section", make("h3", this.words.log), this.#log);
    const note = screen.note ? [make("p", screen.note)] : [];
    this.#open(screen.title, [...scores, ...menus, ...note, links, log]);
    this.#actions.askForTheLog();
  }

  /** @param {GameScreen["more"]} menus */
  #menus(menus) {
    const all = menus.flatMap((menu) => menu.buttons);
    const areFew = all.length > 0 && all.length <= FEW_BUTTONS;
    return (areFew ? [{ title: "", buttons: all }] : menus).map(({ title, buttons }) => {
      const menu = make("section", ...buttons.map((each) => this.#button(each)));
      if (title) menu.prepend(make("h3", title));
      menu.className = "buttons";
      return menu;
    });
  }

  /** @param {Proof} proof */
  #showProof({ title, text, fields }) {
    const values = fields.map(([name, value]) => make("div", make("h3", name), make("code", value)));
    this.#open(title, [make("p", text), ...values]);
  }

  /**
   * @param {string} title
   * @param {HTMLElement[]} parts
   */
  #open(title, parts) {
    setText(byId("sheet-title"), title);
    byId("sheet-body").replaceChildren(...parts);
    if (!this.#sheet.open) this.#sheet.showModal();
  }
}

/**
 * @param {string[]} names
 * @param {[string, number[]][]} rows
 * @param {(row: number) => void} choose
 */
function scoreSheet(names, rows, choose) {
  const head = make("tr", make("td"), ...names.map((name) => make("th", name)));
  const body = rows.map(([title, figures], place) => {
    const cells = figures.map((figure) => make("td", String(figure).replace("-", "−")));
    const row = make("tr", make("th", title), ...cells);
    if (place < rows.length - 1) row.onclick = () => choose(place);
    return row;
  });
  return make("table", make("thead", head), make("tbody", ...body));
}
