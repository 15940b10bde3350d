// What the host sends. `cardtable/host` writes these, and docs/reference/guest-page.md explains them.

type Pair = [number, number];
type Key = [string, number];
type Words = Record<string, string>;

interface Sprite {
  key: Key;
  picture: number;
  centre: Pair;
  size: Pair;
  margin?: number;
  origin?: Pair;
  order?: number;
  card?: "face" | "back";
  lit?: true;
  dim?: true;
  flat?: true;
  usable?: true;
  draggable?: true;
  sweeps?: true;
  isInAColumn?: true;
  name?: string;
  place?: number;
}

interface Frame {
  sprites: Sprite[];
  exits: Record<string, Pair>;
  height: number;
  flight: number;
  stagger: number;
  hold: number;
  rewind: boolean;
  status: string;
}

interface GameButton {
  name: string;
  text: string;
  reason: string;
  isGold: boolean;
  isChecked: boolean | null;
  isCommon?: boolean;
}

interface Proof {
  title: string;
  text: string;
  fields: [string, string][];
}

interface GameScreen {
  type: "screen";
  turn: number;
  replaces: boolean;
  frames: Frame[];
  cloth: number;
  status: string;
  isDue: boolean;
  tally: string;
  heading: string;
  rail: GameButton[];
  more: { title: string; buttons: GameButton[] }[];
  verify: GameButton | null;
  title: string;
  note: string;
  sheet: [string[], [string, number[]][]] | null;
  dialog: Proof | null;
  forget: number[];
}

interface Door {
  type: "door";
  cloth: number;
  title: string;
  text: string;
  remark: string;
  name: string;
  longestName: number;
  takesName: boolean;
  seats: { seat: number; label: string; name: string; isFree: boolean; isOwn: boolean }[];
}

type HostMessage =
  | GameScreen
  | Door
  | { type: "welcome"; token: string; language: string; words: Words }
  | { type: "log"; lines: string[][] }
  | { type: "notice" | "goodbye"; text: string }
  | { type: "pong" };

type Send = (type: string, fields?: object) => void;
