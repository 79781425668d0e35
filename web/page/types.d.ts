// What arrives from web/views/parts.py and present/picture.py. Whatever is empty, false or 0 may be missing.

type Point = [number, number];
type Tone = "plain" | "quiet" | "act" | "note" | "good" | "bad";

interface Sprite {
  is: "Sprite";
  art: string;
  at: Point;
  size: Point;
  key?: string;
  via: Point[];
  turn?: number;
  opacity?: number;
  motion?: string;
}

interface Plate {
  is: "Plate";
  at: Point;
  size: Point;
  fill?: string;
  radius?: number;
  edge?: string;
  width?: number;
}

interface Stroke {
  is: "Stroke";
  points: Point[];
  ink: string;
  width: number;
  dashed?: boolean;
  arrow?: boolean;
  curved?: boolean;
}

interface Writing {
  is: "Text";
  text?: string;
  at: Point;
  size: number;
  ink: string;
  lettering: string;
  room?: number;
}

type Shape = Sprite | Plate | Stroke | Writing;

interface Backdrop {
  size: Point;
  shapes: Shape[];
  ground?: string;
  closest?: number;
}

interface Figure {
  is: "Figure";
  size: Point;
  shapes: Shape[];
  on_board?: boolean;
}

interface Button {
  tap?: number;
  label: string;
  tone: Tone;
  detail?: string;
  art?: string;
  question?: string;
  after?: number;
}

interface Item {
  is: "Item";
  title?: string;
  detail?: string;
  art?: string;
  value?: string;
  tone: Tone;
  mine?: boolean;
}

interface Tile {
  title: string;
  lines: string[];
  art?: string;
  badge?: string;
  tone: Tone;
  figure?: Figure;
}

type Block =
  | { is: "Heading"; text: string; art?: string }
  | { is: "Paragraph"; text: string; tone: Tone; art?: string }
  | { is: "Digits"; label: string; text?: string }
  | { is: "Buttons"; buttons: Button[]; stacked?: boolean }
  | { is: "Cover"; art: string; title: string; text: string }
  | { is: "Tiles"; tiles: Tile[] }
  | Item
  | Figure;

interface Page {
  is: "Page";
  title?: string;
  blocks: Block[];
  buttons: Button[];
  asks_name?: boolean;
}

interface Note {
  text: string;
  tone: Tone;
  buttons: Button[];
  is_tip?: boolean;
  figure?: Figure;
}

interface Place {
  tap: number;
  at: Point;
  size: Point;
  light?: string;
  tone: Tone;
  label?: string;
  detail?: string;
  group?: string;
}

interface Board {
  shapes: Shape[];
  places: Place[];
  seconds?: number;
  focus?: [Point, Point];
  summary?: string;
}

interface Card {
  name?: string;
  text?: string;
  art?: string;
  uses: Button[];
}

interface Moment {
  title?: string;
  text?: string;
  tone: Tone;
  cards: Card[];
  seal?: string;
  confetti?: boolean;
  high?: boolean;
  buttons: Button[];
}

interface Seat {
  name: string;
  badge: string;
  summary?: string;
  tone: Tone;
  mark?: string;
  turn?: Tone;
}

interface Fact {
  label: string;
  value?: string;
  art?: string;
  tone: Tone;
}

interface LogLine {
  text: string;
  art?: string;
  tone: Tone;
  name?: string;
  number?: number;
}

interface Clock {
  since: number;
  deadline?: number;
  stopped_at?: number;
}

interface Play {
  is: "Play";
  board: Board;
  seats: Seat[];
  facts: Fact[];
  more?: Button;
  moment?: Moment;
  dice: string[];
  rolling?: boolean;
  prompt?: string;
  act_now?: boolean;
  clock?: Clock;
  buttons: Button[];
}

interface Signal {
  number: number;
  kind: "refusal" | "remark" | "turn" | "nudge" | "win";
  text?: string;
}

interface View {
  number: number;
  language: string;
  words: [string, string][];
  body: Page | Play;
  notes: Note[];
  backdrop?: Backdrop;
  hand: Card[];
  tools: Button[];
  sheet?: { title: string; blocks: Block[]; close: number };
  reveal?: Moment;
  story: LogLine[];
  chat: LogLine[];
  taunts: string[];
  signals: Signal[];
  preload: string[];
  final?: boolean;
}
