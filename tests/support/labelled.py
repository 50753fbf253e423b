"""Scoring the fact check on model-labelled sentences. `python tests/support/labelled.py` prints the figures.

In a set's text file, `== 1 en` picks a report from the JSON file beside it. Each line after that is a label (true, or
the kind of fault) and a sentence. The tuning reports keep only what the prompt and the check read.
"""

from collections import Counter
from pathlib import Path

import msgspec

from hexcoach.engine.narration.factcheck import FactCheck
from hexcoach.engine.narration.prompt import build_prompt
from hexcoach.engine.report import Report
from hexcoach.index.corpus.revision import shipped_revision

FOLDER = Path(__file__).parents[1] / "narration" / "labelled"


def verdicts(name):
    """(label, language, sentence, the check's objection) for each sentence."""
    games = shipped_revision().games
    reports = msgspec.json.decode((FOLDER / f"{name}.reports.json").read_bytes(), type=dict[str, Report])
    for line in filter(None, (FOLDER / f"{name}.txt").read_text("utf-8").splitlines()):
        label, _, rest = line.partition(" ")
        if label == "==":
            report, lang = reports[rest], rest[-2:]
            check = FactCheck.of_report(report, games, build_prompt(report, games[report.set], lang), lang)
        else:
            yield label, lang, rest, check.problem(rest)


def is_right(verdict):
    return (verdict[0] == "true") == (verdict[3] is None)


if __name__ == "__main__":
    for path in sorted(FOLDER.glob("*.txt")):
        print(path.stem)
        right, total = Counter(), Counter()
        for verdict in verdicts(path.stem):
            truth = "true" if verdict[0] == "true" else "false"
            for group in {truth, verdict[0], f"{truth} {verdict[1]}"}:
                right[group] += is_right(verdict)
                total[group] += 1
            if not is_right(verdict):
                print("  wrong:", *verdict)
        print(" ", ", ".join(f"{group} {right[group]}/{total[group]}" for group in sorted(total)))
