// All that the page shows, in one object. Any update redraws it.

/** What makes sense only within one set. @returns {SetState} */
export const freshForSet = () => ({
  report: null,
  seat: null, // the opponent whose board is on the hexes
  cost: null,
  trait: null,
  odds: {},
  tierFilter: {},
  comp: null, // whose page is open
  filter: { text: "", narrowings: [], by: "item", sort: "games", patch: "" }, // the explorer's
  about: "", // what the facts are about
});

/** @type {State} */
export const state = {
  ...freshForSet(),
  link: "connecting", // or live, lost, denied
  epoch: 0, // counts the times that what we looked up may have gone stale
  status: null,
  lang: "en",
  mode: "board",

  doc: "board",
  board: { units: [] },
  text: null, // the board's text, where another front end wrote it as text
  textBehind: false, // the text has yet to catch up with an edit
  past: [],
  future: [],
  problem: null, // why the daemon cannot read the board

  boards: [],
  versions: [], // of the open board, while they are listed
  hasOlderVersions: false,
  libraryProblem: null,
  conflict: null,
  unsaved: null, // the board's file, if that differs from it
  comparing: false, // the board and its file are shown side by side
  warning: null, // why the daemon cannot store boards

  selected: null, // a place
  cursor: { row: 0, col: 3 },
  dragging: null,
  over: null, // the place under a drag
  lit: [], // the units that the pointer's advice is about

  shelf: "units",
  query: "",
  choice: -1,

  tab: "advice",
  explaining: null,
  pointedGold: null,
  question: "",
  answer: null,

  pasted: "",
  pasteProblem: "",
  importNotes: [], // what the last import left out or assumed
  review: null,
  reviewOf: { player: "", games: 5, region: null },
  toast: null,
};

let draw = () => {};
let due = false;

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

/** @param {() => void} listener */
export function onUpdate(listener) {
  draw = listener;
}

let fading = 0;

/** @param {string} message */
export function toast(message) {
  clearTimeout(fading);
  fading = setTimeout(() => update({ toast: null }), 2500 + 40 * message.length);
  update({ toast: message });
}
