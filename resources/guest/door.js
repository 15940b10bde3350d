// The page before a game: the guest's name, the seats, and the end of the table.

import { byId, make, setText } from "./elements.js";

export class DoorView {
  #field = /** @type {HTMLInputElement} */ (byId("name"));
  /** @type {Door | null} */
  #door = null;
  #isRenaming = false;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    byId("name-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#isRenaming = false;
      this.#field.blur();
      send("name", { name: this.#field.value });
    });
    byId("rename").addEventListener("click", () => {
      this.#isRenaming = true;
      if (this.#door) this.show(this.#door);
      this.#field.select();
    });
  }

  /** @param {string} name the one that was used at the last table */
  suggest(name) {
    this.#field.value ||= name;
  }

  /** @param {Door} door */
  show(door) {
    const asksName = door.takesName && (this.#isRenaming || !door.name);
    this.#door = door;
    this.#open(door.text, door.remark);
    setText(byId("door-title"), door.title);
    this.#field.maxLength = door.longestName;
    this.#field.value ||= door.name;
    byId("name-form").hidden = !asksName;
    byId("rename").hidden = asksName || !door.takesName;
    byId("door-language").hidden = false;
    const focused = [...byId("seats").children].indexOf(document.activeElement ?? document.body);
    const seats = door.seats.map((seat) => this.#seat(seat));
    byId("seats").replaceChildren(...seats);
    seats[focused]?.focus();
  }

  /** @param {string} text why the page has stopped */
  sayGoodbye(text) {
    this.#open(text, "");
    byId("seats").replaceChildren();
    for (const id of ["name-form", "rename", "door-language"]) byId(id).hidden = true;
    byId("again").hidden = false;
  }

  hide() {
    byId("door").hidden = true;
    byId("game").inert = false;
  }

  /**
   * @param {string} text
   * @param {string} remark
   */
  #open(text, remark) {
    byId("door").hidden = false;
    byId("again").hidden = true;
    byId("game").inert = true;
    setText(byId("door-text"), text);
    setText(byId("door-remark"), remark);
  }

  /** @param {Door["seats"][number]} seat */
  #seat({ seat, label, name, isFree, isOwn }) {
    const button = make("button", make("small", label), make("bdi", name));
    button.dataset.seat = String(seat);
    button.classList.toggle("gold", isOwn);
    if (!(isFree || isOwn)) button.ariaDisabled = "true";
    if (isOwn) button.ariaCurrent = "true";
    button.addEventListener("click", () => this.#send("sit", { seat }));
    return button;
  }
}
