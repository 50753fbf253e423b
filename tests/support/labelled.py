"""Scoring the citation check on labelled sentences.

    python tests/support/labelled.py freeze NAME BOARD...    start a set from board files, in both languages
    python tests/support/labelled.py score NAME              print its wrong verdicts and its figures

A set is two files in tests/narration/labelled. NAME.json keeps the statements that a model would be given, so that
later changes to the advice leave the set as it is. NAME.txt shows them, and takes the sentences:

    == kindred en
    # [1] Buy Ambessa.
    true Ambessa is worth buying [1].
    false Sell Ambessa [1].

A sentence is `true` if the statements that it cites bear it out. In place of `false`, any other word names a kind of
fault, which is then counted apart too.
"""

import sys
from collections import Counter
from pathlib import Path

import msgspec

from hexcoach.engine.coach import Coach
from hexcoach.engine.narration.citations.check import CitationCheck
from hexcoach.engine.narration.prompt import build_prompt
from hexcoach.engine.narration.sentences import take_marks
from hexcoach.engine.narration.statement import Statement
from hexcoach.engine.narration.statements import statements
from hexcoach.index.corpus.revision import shipped_revision

FOLDER = Path(__file__).parents[1] / "narration" / "labelled"


def freeze(name, reports):
    """`reports` are by their headers, such as "kindred en"."""
    games, stored, shown = shipped_revision().games, {}, ""
    for header, report in reports.items():
        lang = header[-2:]
        numbered = build_prompt(statements(report, lang, games[report.set]), lang).statements
        stored[header] = (report.set, numbered)
        shown += f"== {header}\n" + "".join(f"# [{n}] {each.text}\n" for n, each in numbered.items()) + "\n"
    FOLDER.mkdir(exist_ok=True)
    with (FOLDER / f"{name}.txt").open("x", encoding="utf-8") as file:  # never over someone's sentences
        file.write(shown)
    (FOLDER / f"{name}.json").write_bytes(msgspec.json.encode(stored, order="deterministic") + b"\n")


def verdicts(name):
    """(label, language, sentence, the check's objection) for each sentence."""
    games = shipped_revision().games
    stored = msgspec.json.decode(
        (FOLDER / f"{name}.json").read_bytes(), type=dict[str, tuple[int, dict[str, Statement]]]
    )
    for line in (FOLDER / f"{name}.txt").read_text("utf-8").splitlines():
        label, _, rest = line.strip().partition(" ")
        if label == "==":
            (set, numbered), lang = stored[rest], rest[-2:]
            check = CitationCheck(numbered, games, set, "en")
        elif label not in ("", "#"):
            yield label, lang, rest, check.problem(*take_marks(rest))


def is_right(verdict):
    return (verdict[0] == "true") == (verdict[3] is None)


def score(name):
    right, total = Counter(), Counter()
    for verdict in verdicts(name):
        truth = "true" if verdict[0] == "true" else "false"
        for group in {truth, verdict[0], f"{truth} {verdict[1]}"}:
            right[group] += is_right(verdict)
            total[group] += 1
        if not is_right(verdict):
            print("wrong:", *verdict)
    print(", ".join(f"{group} {right[group]}/{total[group]}" for group in sorted(total)))


if __name__ == "__main__":
    verb, name, *boards = sys.argv[1:]
    if verb == "score":
        score(name)
    else:
        library, texts = shipped_revision(), {path.stem: path.read_text("utf-8") for path in map(Path, boards)}
        pairs = [(stem, lang) for stem in texts for lang in ("en", "zh")]
        freeze(name, {f"{stem} {lang}": Coach().advise(texts[stem], library, lang) for stem, lang in pairs})
