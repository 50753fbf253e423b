import pytest

from support.corpus import Running, write


@pytest.fixture
def start(tmp_path):
    """Starts an indexer; a second call is a restart in the same home."""
    started = []

    def start(files=None, starter=False):
        for each in started:
            each.close()
        for name, content in (files or {}).items():
            write(tmp_path / "corpus" / name, content)
        started.append(Running(tmp_path, starter))
        return started[-1]

    yield start
    for each in started:
        each.close()
