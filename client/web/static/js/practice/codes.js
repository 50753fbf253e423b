// The code by which a game is shared: its set, drill and seed, as in 16-game-1234.

/** Null for a game that a seed alone does not deal. @param {Wire.GameSummary | Wire.PracticeGame} game */
export const codeOf = ({ set, start, seed }) =>
  start === "board" || start === "replay" ? null : `${set}-${start}-${seed}`;

/**
 * What a typed seed or code says of a game to start. Null if it is neither.
 * @param {string} typed @param {Wire.DrillInfo[]} drills @returns {Pick<Wire.Practice, "set" | "drill" | "seed"> | null}
 */
export function readCode(typed, drills) {
  const text = typed.normalize("NFKC").trim().toLowerCase();
  if (!text) return {};
  const [, set, name, seed] = text.match(/^(?:(\d{1,4})-(\w+)-)?(\d{1,9})$/) ?? [];
  if (!set) return seed ? { seed: +seed } : null;
  const drill = drills.find((each) => each.drill === name)?.drill;
  return drill ? { set: +set, drill, seed: +seed } : null;
}
