// The page's own types. Those under `Wire` are generated from the daemon's schema by `npm run types`.

type Unit = Wire.BoardUnit;

/** The wire also takes a line of text for a unit. The page holds only whole entries. */
interface Board extends Wire.Board {
  units: Unit[];
  bench?: Unit[];
  shop?: Unit[];
}

type Entry = Wire.CatalogEntry & { unknown?: boolean };
type Comp = Wire.ReportComp | Wire.TierComp;
type Label = keyof typeof import("./strings.js").STRINGS;

type Hex = { row?: number; col?: number };
type List = "units" | "bench" | "shop" | "items";
type Place = Hex & { zone: List | "field" | "picker"; index?: number };
/** What a place holds: a unit, or an item's id. */
type Thing = Unit | string;
/** A unit or item from the picker, what is at `from`, or the item in `slot` of the unit at `from`. */
type Held = { unit?: Unit; item?: string; from?: Place; slot?: number };

type WithoutId<Message> = Message extends unknown ? Omit<Message, "id"> : never;
type Asking = WithoutId<Exclude<Wire.Request, Wire.Review>> | ReviewRequest;
type ReplyTypes = { analyze: "report"; apply: "applied"; explain: "explanations"; explore: "explored" };
/** The reply that answers a request. Most have the request's own type. */
type ReplyTo<Type> = Extract<Wire.Reply, { type: Type extends keyof ReplyTypes ? ReplyTypes[Type] : Type }>;
type Failure = { code?: string; message: string };

// biome-ignore lint/suspicious/noExplicitAny: the event depends on the element and on the handler's name
type Handler = (event: any) => unknown;
type Props = { [event: `on${string}`]: Handler; [attribute: string]: unknown };
type View = { tag?: string; props?: Props; children?: View[]; text?: string };

interface Node {
  /** What this node was last drawn from. */
  view?: View;
}

/** What the board, bench, shop and item components show, and where their steps go. */
interface Table {
  /** A card with an empty id is a gap in the shop. */
  board: Board;
  report: (Pick<Wire.Report, "traits"> & Partial<Wire.Report>) | null;
  /** Plays steps of the game. If one is refused, it shows the reason and gives false. */
  play: (steps: Wire.Edit[]) => Promise<boolean>;
  /** Whether the position may also be set up freely. */
  canSetUp?: boolean;
}

/** One of the page's screens. */
interface Mode {
  view: () => View;
  /** Without one, the set and the names are those of the open board. */
  table?: () => Table;
  /** For the bar on top. */
  tools?: () => unknown;
  press?: (event: KeyboardEvent) => unknown;
  paste?: (event: ClipboardEvent) => unknown;
}

interface Answer {
  title: string;
  board?: Wire.Board | string;
  text: string;
  running: boolean;
  progress?: string;
  dropped?: number;
  notesSent?: string[];
  problem?: string;
  stopped?: boolean;
  again: () => unknown;
}

/** The explorer's filter after a click on the row with this label. */
type Narrowing = { label: string; where: Wire.Condition[] };

/** The bridge's own form of a review: a page cannot name a file, so it sends the bytes, in base64. */
type ReviewRequest = Omit<Wire.Review, "id" | "match" | "files"> & { uploads?: { name: string; data: string }[] };

interface Review {
  request: ReviewRequest;
  progress?: Wire.Progress;
  found?: Wire.ReviewedGames;
  problem?: string;
}

/** A table's column. With `sort`, its heading asks for that order. */
type Column<Row> = { title: string; cell: (row: Row) => unknown; sort?: string; help?: string; wide?: boolean };

type Snapshot = { board: Board; text: string | null; textBehind?: boolean };

type Draft = { doc: string; base: number; snapshots: Snapshot[] };
type ListedVersion = Wire.Version & { isCurrent: boolean; added: string[]; removed: string[] };

/** One board, from when this tab opens it until it opens another. */
interface Session {
  doc: string;
  /** The daemon's version that the board on screen was made from, or 0. */
  base: number;
  /** The board on screen, until the daemon has stored it. */
  draft?: Snapshot | null;
  /** The drafts that have had no answer, oldest first. */
  unsent: Snapshot[];
  /** The last draft that was put, in the form that it was put in. */
  sent?: { draft: Snapshot; board: Wire.Board | string } | null;
  /** The draft that met a conflict, until that is settled. */
  refused?: Snapshot | null;
  heard?: Wire.ReportReply | Wire.Invalid | null;
  queue: Promise<unknown>;
  slot: ReturnType<typeof import("./saving/drafts.js").draftSlot>;
  opened: (value?: unknown) => void;
}

/** core/store.js says what each is for. */
interface SetState {
  report: Wire.Report | null;
  seat: number | null;
  cost: number | null;
  trait: string | null;
  odds: Partial<Wire.Odds>;
  tierFilter: Pick<Wire.Comps, "patch" | "region" | "sort" | "style">;
  comp: string | null;
  filter: Pick<Wire.Explore, "text" | "by" | "sort" | "patch"> & { narrowings: Narrowing[] };
  about: string;
}

interface State extends Snapshot, SetState {
  link: "connecting" | "live" | "lost" | "denied";
  epoch: number;
  status: Wire.DaemonStatus | null;
  lang: "en" | "zh";
  mode: Label;

  doc: string;
  past: Snapshot[];
  future: Snapshot[];
  problem: string | null;

  boards: Wire.BoardInfo[];
  versions: ListedVersion[];
  hasOlderVersions: boolean;
  libraryProblem: string | null;
  conflict: { mine: string; theirs: string; version: number } | null;
  unsaved: (Wire.Unsaved & { board: Wire.Board | string }) | null;
  comparing: boolean;
  warning: string | null;

  selected: Place | null;
  cursor: Hex;
  dragging: Held | null;
  over: Place | null;
  lit: string[];

  shelf: "units" | "items";
  query: string;
  choice: number;

  tab: "advice" | "plans" | "odds" | "ask";
  explaining: string | null;
  pointedGold: number | null;
  question: string;
  answer: Answer | null;

  pasted: string;
  pasteProblem: string;
  importNotes: Wire.Finding[];
  review: Review | null;
  reviewOf: Pick<Wire.Review, "player" | "games" | "region">;
  toast: string | null;
}
