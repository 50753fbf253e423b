// Figures, and what they rest on.

import { classes, h } from "../core/dom.js";
import { grouped } from "../core/wording.js";
import { t } from "../strings.js";
import { openDialog } from "./dialog.js";

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;
/** @param {number} share */
export const playRate = (share) => `${(share * 100).toFixed(1)}%`;
/** @param {number | null} average */
export const place = (average) => average?.toFixed(2) ?? "–";
/** @param {number} [margin] */
export const giveOrTake = (margin) => margin > 0 && h("small", { class: "dim" }, ` ±${place(margin)}`);

/**
 * A chance, which rounding must not turn into a certainty.
 * @param {number} value
 */
export function chance(value) {
  if (value > 0 && value < 0.005) return "<1%";
  return value < 1 && value >= 0.995 ? ">99%" : percent(value);
}

/**
 * A change in average place, in `detail` with its interval. It takes a colour only if the whole interval is on one side.
 * @param {Wire.Effect | null} measured @param {boolean} [detail]
 */
export function effect(measured, detail) {
  if (!measured) return null;
  const { delta, low, high, games, thin } = measured;
  const values = { delta: signed(delta), low: signed(low), high: signed(high), games };
  return h(
    "span",
    {
      class: classes("effect", high < 0 && "better", low > 0 && "worse"),
      title: t("effectHelp", values) + (thin ? ` (${t("thin")})` : ""),
    },
    h("b", null, detail ? t("effect", values) : values.delta),
    detail && h("span", null, t("interval", values), thin && ` · ${t("thin")}`),
  );
}

/**
 * The places that a step is expected to gain on this board.
 * @param {number | null} places
 */
export const gain = (places) =>
  places > 0 && h("span", { class: "gain", title: t("gainHelp", { places: place(places) }) }, `▲${place(places)}`);

/** @param {[Label, unknown][]} pairs */
export const figures = (pairs) =>
  h(
    "dl",
    { class: "figures" },
    pairs.map(([name, value]) => h("div", null, h("dt", null, t(name)), h("dd", null, value))),
  );

/** @param {Pick<Comp, "games" | "avg_place" | "top4" | "win"> & { share?: number, margin?: number }} record */
export function rates({ games, avg_place, top4, win, share, margin }) {
  if (!games || avg_place === null) return null;
  /** @type {[Label, unknown][]} */
  const pairs = [["avgPlace", [place(avg_place), giveOrTake(margin)]]];
  if (top4 !== null) pairs.push(["top4", percent(top4)], ["win", percent(win)]);
  pairs.push(["games", grouped(games)]);
  if (share) pairs.push(["played", playRate(share)]);
  return figures(pairs);
}

/** @param {number[]} counts how many came first, second and so on */
export const placeBars = (counts) =>
  h(
    "ol",
    { class: "places", role: "img", "aria-label": t("placesLabel", { counts: counts.join(", ") }) },
    counts.map((count, index) =>
      h("li", { title: t("gamesN", { games: count }), vars: { share: count / Math.max(1, ...counts) } }, index + 1),
    ),
  );

/** How a comp is played, and where it is from if our matches did not find it. @param {Comp} comp */
export function origin({ style = "fast8", level = 8, origin = "matches", source = "" }) {
  /** @type {Record<string, Label | undefined>} */
  const labels = { listed: "originListed", guide: "originGuide", made_up: "originMadeUp" };
  const from = labels[origin];
  return h(
    "span",
    { class: "dim" },
    t(style, { level }),
    from && h("span", { class: `origin ${origin}` }, t(from, { source })),
  );
}

/** @param {Wire.Basis} basis */
export function basis({ kind, source, matches, patches, newest, listing, guides }) {
  const written = [
    listing &&
      t(listing.test_server ? "basisTestServer" : "basisListed", { source: listing.source, date: listing.date }),
    guides && t("basisGuides", { guides }),
  ].filter(Boolean);
  if (kind === "pack") {
    const said = written.length ? [t("basisNone"), ...written, t("basisRest")] : [t("basisPack")];
    return h("p", { class: "basis" }, said.join(" "));
  }
  return h(
    "p",
    { class: "basis", title: source },
    [
      t("basisMatches", { matches }),
      patches.length && t("patches", { patches: patches.join(", ") }),
      newest && t("newest", { newest }),
      ...written,
    ]
      .filter(Boolean)
      .join(" · "),
  );
}

/**
 * What is said once on a set with no matches, with the way to get some.
 * @param {unknown} said
 */
export const withoutMatches = (said) =>
  h(
    "aside",
    { class: "no-matches" },
    h("div", null, said),
    h("button", { onclick: () => openDialog("data") }, t("addMatches")),
  );

/** @param {Wire.Basis} rests */
export const footing = (rests) => (rests.kind === "pack" ? withoutMatches(basis(rests)) : basis(rests));

/** @param {number} value */
export function signed(value) {
  const digits = Math.abs(value).toFixed(2);
  return Number(digits) === 0 ? digits : (value < 0 ? "−" : "+") + digits;
}
