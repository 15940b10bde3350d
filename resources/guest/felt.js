// Shows the host's frames one after another, and moves each sprite from one to the next.

import { arrange, byId, make, setAttribute } from "./elements.js";

const EASE = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const wantsLessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{ element: HTMLElement, image: HTMLImageElement, sprite: Sprite }} Piece */
/** @typedef {{ frame?: Frame, begun: () => void }} Step */

export class Felt {
  element = byId("felt");
  #cards = byId("cards");
  /** @type {Map<number, string>} the address of each picture, by its number */
  #pictures = new Map();
  /** @type {Map<string, Piece>} */
  #pieces = new Map();
  /** @type {Step[]} */
  #waiting = [];
  #timer = 0;
  /** Whether the frame on show need not be waited for, as when a card is only being raised. */
  #isSlight = false;

  /** Whether the game has gone further than the felt shows. */
  get isBehind() {
    return this.#waiting.length > 0;
  }

  /**
   * @param {number} number
   * @param {Blob} picture
   */
  keep(number, picture) {
    this.forget([number]);
    this.#pictures.set(number, URL.createObjectURL(picture));
  }

  /** @param {Iterable<number>} numbers */
  forget(numbers) {
    for (const number of numbers) {
      URL.revokeObjectURL(this.#pictures.get(number) ?? "");
      this.#pictures.delete(number);
    }
  }

  /** Drop the pictures and the waiting frames, for a new connection. What is on show stays. */
  forgetAll() {
    this.#waiting = [];
    this.forget([...this.#pictures.keys()]);
  }

  /** @param {number} number */
  spreadCloth(number) {
    document.body.style.setProperty("--cloth", `url(${this.#pictures.get(number)})`);
  }

  clear() {
    this.#waiting = [];
    this.#pieces.clear();
    this.#cards.replaceChildren();
  }

  /**
   * @param {Step[]} steps
   * @param {boolean} replaces whatever is still waiting
   */
  play(steps, replaces) {
    const wasBehind = this.isBehind && !replaces;
    this.#waiting = [...(replaces ? [] : this.#waiting), ...steps];
    if (document.hidden) this.finish();
    else if (replaces || !(wasBehind || this.#timer)) this.#next();
    else if (!wasBehind && !steps[0].frame?.hold && this.#isSlight) this.#next();
  }

  finish() {
    const steps = this.#waiting.splice(0);
    const last = steps.filter((step) => step.frame).pop();
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (last?.frame) this.#show({ ...last.frame, flight: 0, stagger: 0 });
    for (const animation of this.#cards.getAnimations({ subtree: true })) animation.finish();
    for (const step of steps) step.begun();
  }

  /**
   * Return the topmost piece that can be used at a point of the page, or else any that is there.
   * @param {number} x
   * @param {number} y
   */
  pieceAt(x, y) {
    const there = document.elementsFromPoint(x, y).map((element) => this.pieceOf(element));
    return there.find((piece) => piece?.sprite.usable) ?? there.find(Boolean);
  }

  /** @param {EventTarget | null} element */
  pieceOf(element) {
    return element instanceof HTMLElement ? this.#pieces.get(element.dataset.key ?? "") : undefined;
  }

  /**
   * Return where a point of the page lies on the felt.
   * @param {number} x
   * @param {number} y
   * @returns {Pair}
   */
  pointOf(x, y) {
    const box = this.#cards.getBoundingClientRect();
    return [Math.round(x - box.left), Math.round(y - box.top)];
  }

  #next() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const step = this.#waiting.shift();
    if (!step) return;
    const frame = step.frame;
    if (frame) {
      this.#show(wantsLessMotion.matches ? { ...frame, flight: 0, stagger: 0 } : frame);
      this.#isSlight = frame.hold === 0 && frame.flight <= 120;
      this.#timer = setTimeout(() => this.#next(), frame.flight + frame.stagger + frame.hold);
    }
    step.begun();
    if (!frame) this.#next();
  }

  /** @param {Frame} frame */
  #show(frame) {
    const former = this.#pieces;
    const formerHeight = this.#cards.style.height;
    this.#pieces = new Map();
    this.#cards.style.height = frame.height > this.element.clientHeight ? `${frame.height}px` : "";
    this.element.classList.toggle("scrolls", Boolean(this.#cards.style.height));
    // The hand is at the foot of a felt that has outgrown the page.
    if (this.#cards.style.height !== formerHeight) this.element.scrollTop = frame.height;
    frame.sprites.forEach((sprite, level) => {
      const key = sprite.key.join(":");
      const known = former.get(key);
      const piece = this.#dressed(known, sprite, level);
      former.delete(key);
      this.#pieces.set(key, piece);
      if (frame.flight) move(piece, known?.sprite, frame);
    });
    for (const piece of former.values()) leave(piece, frame);
    const named = [...this.#pieces.values()].filter((piece) => piece.sprite.place !== undefined);
    named.sort((one, other) => (one.sprite.place ?? 0) - (other.sprite.place ?? 0));
    arrange(this.#cards, named.map((piece) => piece.element));
  }

  /**
   * @param {Piece | undefined} known
   * @param {Sprite} sprite
   * @param {number} level
   * @returns {Piece}
   */
  #dressed(known, sprite, level) {
    const tag = sprite.card === "face" || sprite.usable ? "button" : "div";
    const image = known?.image ?? Object.assign(new Image(), { alt: "", draggable: false });
    let element = known?.element;
    if (element?.localName !== tag) {
      element?.remove();
      element = this.#cards.appendChild(make(tag, image));
      element.dataset.key = sprite.key.join(":");
    }
    const [[x, y], [width, height], margin] = [sprite.centre, sprite.size, sprite.margin ?? 0];
    const marks = /** @type {const} */ (["card", "lit", "dim", "flat", "usable"]);
    element.className = ["sprite", ...marks.filter((mark) => sprite[mark])].join(" ");
    place(element, Math.round(x - width / 2), Math.round(y - height / 2), width, height);
    place(image, -margin, -margin, width + 2 * margin, height + 2 * margin);
    element.style.zIndex = String(level + 1);
    element.style.translate = "";
    setAttribute(image, "src", this.#pictures.get(sprite.picture) ?? null);
    setAttribute(element, "aria-label", sprite.name || null);
    setAttribute(element, "aria-hidden", sprite.name || sprite.usable ? null : "true");
    setAttribute(element, "role", tag === "div" ? "img" : null);
    setAttribute(element, "aria-disabled", tag === "button" && !sprite.usable ? "true" : null);
    setAttribute(element, "tabindex", tag === "button" && !sprite.usable ? "-1" : null);
    return { element, image, sprite };
  }
}

/**
 * @param {HTMLElement} element
 * @param {number[]} lengths its left, top, width and height
 */
function place(element, ...lengths) {
  const [left, top, width, height] = lengths.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}

/**
 * @param {Pair} from
 * @param {Pair} to
 */
function offset(from, to) {
  return `${from[0] - to[0]}px ${from[1] - to[1]}px`;
}

/**
 * Slide a piece from where it was, fly it in from its origin, or fade it in. A new face flips.
 * @param {Piece} piece
 * @param {Sprite | undefined} before
 * @param {Frame} frame
 */
function move({ element, sprite }, before, frame) {
  const start = before?.centre ?? sprite.origin;
  const flips = sprite.card && (before ? before.card !== sprite.card : sprite.card === "face");
  const grown = before ? before.size[0] / sprite.size[0] : 1;
  const isStill = start && offset(start, sprite.centre) === "0px 0px";
  if (isStill && !flips && (grown === 1 || !sprite.card)) return;
  /** @type {Keyframe} */
  const first = start ? { translate: offset(start, sprite.centre) } : { opacity: 0 };
  if (start && sprite.card) first.scale = flips ? `0.05 ${grown}` : String(grown);
  const delay = (sprite.order ?? 0) * frame.stagger;
  const timing = { duration: frame.flight, delay, easing: EASE };
  element.animate([{ ...first, offset: 0 }], { ...timing, fill: "backwards" });
}

/**
 * @param {Piece} piece
 * @param {Frame} frame
 */
function leave({ element, sprite }, frame) {
  if (!frame.flight) {
    element.remove();
    return;
  }
  const end = frame.rewind ? sprite.origin : frame.exits[sprite.key[0]];
  const last = { translate: offset(end ?? sprite.centre, sprite.centre), opacity: 0 };
  element.classList.add("leaving");
  element.ariaHidden = "true";
  delete element.dataset.key;
  const timing = { duration: frame.flight, easing: end ? "ease-in" : EASE };
  element.animate([last], timing).onfinish = () => element.remove();
}
