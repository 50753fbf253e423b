// Figures, and what they rest on.

import { classes, h } from "../core/dom.js";
import { grouped } from "../core/wording.js";
import { t } from "../strings.js";

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;
/** @param {number | null} average */
export const place = (average) => average?.toFixed(2) ?? "–";

/**
 * A chance, which rounding must not turn into a certainty.
 * @param {number} value
 */
export function chance(value) {
  if (value > 0 && value < 0.005) return "<1%";
  return value < 1 && value >= 0.995 ? ">99%" : percent(value);
}

/**
 * A change in average place, with its "games" or its "interval". It takes a colour only if the whole interval is on one side.
 * @param {Wire.Effect | null} measured @param {"games" | "interval"} [detail]
 */
export function effect(measured, detail) {
  if (!measured) return null;
  const { delta, low, high, games, thin } = measured;
  const figures = { delta: signed(delta), low: signed(low), high: signed(high), games };
  return h(
    "span",
    {
      class: classes("effect", high < 0 && "better", low > 0 && "worse"),
      title: t("effectHelp", figures) + (thin ? ` (${t("thin")})` : ""),
    },
    h("b", null, detail === "interval" ? t("effect", figures) : figures.delta),
    detail && h("span", null, t(detail === "interval" ? "interval" : "gamesN", figures), thin && ` · ${t("thin")}`),
  );
}

/** @param {Comp & { share?: number }} comp */
export function rates({ games, avg_place, top4, win, share }) {
  if (!games || avg_place === null) return null;
  /** @type {[Label, string][]} */
  const figures = [["avgPlace", place(avg_place)]];
  if (top4 !== null) figures.push(["top4", percent(top4)], ["win", percent(win)]);
  figures.push(["games", grouped(games)]);
  if (share) figures.push(["played", `${(share * 100).toFixed(1)}%`]);
  return h(
    "dl",
    { class: "figures" },
    figures.map(([name, value]) => h("div", null, h("dt", null, t(name)), h("dd", null, value))),
  );
}

/** How a comp is played, and where it is from if our matches did not find it. @param {Comp} comp */
export function origin({ style = "fast8", level = 8, origin = "matches", source = "" }) {
  /** @type {Record<string, Label | undefined>} */
  const labels = { listed: "originListed", guide: "originGuide", made_up: "originMadeUp" };
  const from = labels[origin];
  return h("span", { class: "dim" }, [t(style, { level }), from && t(from, { source })].filter(Boolean).join(" · "));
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
    { class: "basis" },
    [
      t("basisMatches", { matches }),
      patches.length && t("patches", { patches: patches.join(", ") }),
      newest && t("newest", { newest }),
      source,
      ...written,
    ]
      .filter(Boolean)
      .join(" · "),
  );
}

/** @param {number} value */
function signed(value) {
  const digits = Math.abs(value).toFixed(2);
  return Number(digits) === 0 ? digits : (value < 0 ? "−" : "+") + digits;
}
