import asyncio
import os
import time

import pytest

from hexcoach.daemon.config import Config, RiotConfig
from hexcoach.daemon.startup.schedule import Schedule
from hexcoach.engine.errors import Refusal

TWICE_A_DAY = Config(riot=RiotConfig(every_hours=12))


def minutes_of_runs(folder, monkeypatch, failures, minutes):
    began, runs = time.time(), []

    async def crawl(_):
        runs.append(round((time.time() - began) / 60))
        if len(runs) <= failures:
            raise Refusal("riot_down", "503")

    async def tick():
        schedule = Schedule(folder, crawl)
        for minute in range(minutes):
            monkeypatch.setattr(time, "time", lambda minute=minute: began + 60.001 * minute)
            schedule.start_what_is_due(TWICE_A_DAY)
            await asyncio.gather(*schedule.running.values())
        assert not schedule.problems

    asyncio.run(tick())
    return runs


def test_a_failed_job_is_tried_again_soon_and_then_less_often(tmp_path, monkeypatch):
    assert minutes_of_runs(tmp_path, monkeypatch, failures=3, minutes=740) == [0, 2, 6, 14, 734]


@pytest.mark.parametrize(("hours_ago", "runs"), [(1, []), (13, [0]), (-1000, [0])])
def test_a_stamp_in_the_future_does_not_stop_the_schedule(tmp_path, monkeypatch, hours_ago, runs):
    (tmp_path / "last-crawl").touch()
    os.utime(tmp_path / "last-crawl", (time.time() - hours_ago * 3600,) * 2)
    assert minutes_of_runs(tmp_path, monkeypatch, failures=0, minutes=30) == runs
