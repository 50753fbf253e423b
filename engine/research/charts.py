"""A brief as one HTML file with charts. It holds no script and loads nothing."""

from collections.abc import Callable, Sequence
from html import escape

from ..game.gameset import Lang
from ..messages.prose import brief as say
from .messages import PeriodSample, Standing, by_id
from .run import RunResult
from .write_up import WriteUp

_WIDTH, _LABELS, _MARGIN, _ROW = 720, 230, 56, 30
_STYLE = """
:root{color-scheme:light dark;--ink:#1d2330;--faint:#667085;--rule:#d9dee7;--up:#0b7a5b;--down:#c2410c}
@media(prefers-color-scheme:dark){:root{--ink:#e6e9ef;--faint:#98a2b3;--rule:#39414f;--up:#4fd1a5;--down:#fb923c}}
body{font:16px/1.55 system-ui,sans-serif;color:var(--ink);max-width:46rem;margin:2rem auto;padding:0 1rem}
h2{margin-top:2rem;border-bottom:1px solid var(--rule)}hr{border:0;border-top:1px solid var(--rule)}
hr+p,figcaption{color:var(--faint);font-size:.875rem;overflow-wrap:anywhere}p+ul{margin-top:-.6rem}
figure{margin:1.25rem 0}svg{width:100%;font-size:14px}text{fill:var(--ink);dominant-baseline:middle}
.up{color:var(--up)}.down{color:var(--down)}.same{color:var(--faint)}
g line{stroke:currentColor;stroke-width:3}circle{fill:currentColor;stroke:currentColor;stroke-width:2}
circle.before{fill:Canvas}g .value{fill:currentColor;font-size:13px}
"""


def as_html(work: RunResult, page: WriteUp) -> str:
    from markdown_it import MarkdownIt

    lang = work.task.lang
    markdown = MarkdownIt("commonmark", {"html": False}).disable(["image", "link", "reference"])
    blocks = [markdown.render(block) for block in page.blocks]
    moved = [fact.standing for fact in by_id(work.found).values() if fact.standing and fact.part == "moved"]
    blocks.insert(page.blocks.index(f"## {say.SECTIONS[1](lang)}") + 1, _charts(moved, lang) or _timeline(work, lang))
    return (
        f'<!doctype html>\n<html lang="{lang}"><head><meta charset="utf-8">'
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">"
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        '<meta name="referrer" content="no-referrer">'
        f"<title>{escape(page.title)}</title><style>{_STYLE}</style></head>\n<body>\n{''.join(blocks)}</body></html>\n"
    )


def _charts(moved: Sequence[Standing], lang: Lang) -> str:
    shown = [each for each in moved if each.kind == "comp"] or moved
    placed = [each for each in shown if each.before.games and each.after.games]
    shares = [(each, each.share_change) for each in shown]
    places = [(each, each.place_change) for each in placed]
    return _chart(say.SHARE_CHART(lang), shares, lambda sample: sample.share, ".1%") + _chart(
        say.PLACE_CHART(lang), places, lambda sample: -sample.place, ".2f"
    )


def _chart(
    caption: str, rows: Sequence[tuple[Standing, float]], value: Callable[[PeriodSample], float], form: str
) -> str:
    """A row for each, from a hollow dot at its old value to a full one at its new."""
    values = [value(sample) for each, _ in rows for sample in (each.before, each.after)]
    if not values:
        return ""
    low, scale = min(values), (_WIDTH - _LABELS - 2 * _MARGIN) / (max(values) - min(values) or 1)
    drawn = []
    for index, (each, change) in enumerate(rows):
        old, new = value(each.before), value(each.after)
        x1, x2 = (round(_LABELS + _MARGIN + (at - low) * scale, 1) for at in (old, new))
        y, side = _ROW * index + _ROW // 2, 1 if new >= old else -1
        labels = "".join(
            f'<text class="value" x="{x + 10 * way:.1f}" y="{y}" text-anchor="{"start" if way > 0 else "end"}">'
            f"{abs(at):{form}}</text>"
            for x, way, at in ((x1, -side, old), (x2, side, new))
        )
        drawn.append(
            f'<g class="{"up" if change > 0 else "down" if change else "same"}">'
            f'<text y="{y}">{escape(each.name)}</text>'
            f'<line x1="{x1}" x2="{x2}" y1="{y}" y2="{y}"/><circle class="before" cx="{x1}" cy="{y}" r="4"/>'
            f'<circle cx="{x2}" cy="{y}" r="5"/>{labels}</g>'
        )
    return _figure(caption, drawn)


def _timeline(work: RunResult, lang: Lang) -> str:
    """For a topic, which has no rates to draw: the passages by date."""
    dates = [
        fact.source.date for fact in by_id(work.found).values() if fact.part == "moved" and fact.quoted and fact.source
    ]
    counts = {date: dates.count(date) for date in sorted(filter(None, dates), reverse=True)}
    drawn = []
    for index, (date, count) in enumerate(counts.items()):
        y, end = _ROW * index + _ROW // 2, 110 + 40 * count
        drawn.append(
            f'<g class="up"><text y="{y}">{escape(date)}</text><line x1="110" x2="{end}" y1="{y}" y2="{y}"/>'
            f'<circle cx="{end}" cy="{y}" r="5"/><text class="value" x="{end + 10}" y="{y}">{count}</text></g>'
        )
    return _figure(say.DATE_CHART(lang), drawn) if drawn else ""


def _figure(caption: str, rows: Sequence[str]) -> str:
    return (
        f'<figure><figcaption>{escape(caption)}</figcaption><svg viewBox="0 0 {_WIDTH} {_ROW * len(rows)}" role="img" '
        f'aria-label="{escape(caption)}">{"".join(rows)}</svg></figure>\n'
    )
