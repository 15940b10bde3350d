// Turns fingers, the mouse and keys on the felt into taps, sweeps and drops.

const SLOP = 10; // pixels that a finger may move and still tap

/**
 * @param {import("./felt.js").Felt} felt
 * @param {(event: MouseEvent) => boolean} admits whether a new press may act
 * @param {Send} act
 */
export function listenTo(felt, admits, act) {
  /** @type {{ piece?: import("./felt.js").Piece, x: number, y: number, last?: Key } | null} */
  let press = null;
  let isTap = true;
  let sweeps = 0;

  felt.element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    isTap = admits(event);
    const [x, y] = [event.clientX, event.clientY];
    press = isTap ? { piece: felt.pieceAt(x, y), x, y } : null;
  });

  addEventListener("pointermove", (event) => {
    if (!press?.piece || !event.isPrimary) return;
    const { sprite, element } = press.piece;
    const [across, down] = [event.clientX - press.x, event.clientY - press.y];
    if (isTap && Math.hypot(across, down) < SLOP) return;
    if (sprite.sweeps) {
      const y = sprite.isInAColumn ? event.clientY : press.y; // or else along its own row
      const last = felt.pieceAt(event.clientX, y)?.sprite;
      if (!last?.sweeps || String(last.key) === String(press.last ?? sprite.key)) return;
      if (isTap) sweeps += 1;
      isTap = false;
      press.last = last.key;
      act("sweep", { key: sprite.key, last: last.key, sweep: sweeps });
    } else if (sprite.draggable) {
      isTap = false;
      Object.assign(element.style, { translate: `${across}px ${down}px`, zIndex: "100000" });
    }
  });

  addEventListener("pointerup", (event) => {
    const sprite = press?.piece?.sprite;
    if (press && sprite?.draggable && !isTap && event.isPrimary) {
      const moved = [event.clientX - press.x, event.clientY - press.y];
      // So that it glides on from where it was let go.
      sprite.centre = [sprite.centre[0] + moved[0], sprite.centre[1] + moved[1]];
      const pointer = felt.pointOf(event.clientX, event.clientY);
      act("drop", { key: sprite.key, centre: sprite.centre.map(Math.round), pointer });
    }
    press = null;
  });

  addEventListener("pointercancel", () => {
    if (press?.piece) press.piece.element.style.translate = "";
    press = null;
  });

  felt.element.addEventListener("click", (event) => {
    const isFromAKey = event.detail === 0;
    if (isFromAKey ? !admits(event) : !isTap) return;
    const piece = isFromAKey ? felt.pieceOf(event.target) : felt.pieceAt(event.x, event.y);
    act("tap", { key: piece?.sprite.key ?? null });
  });

  felt.element.addEventListener("contextmenu", (event) => event.preventDefault());
}
