"""`hexcoach update`, through a real daemon."""

import json

import pytest

from hexcoach.daemon import protocol as wire
from hexcoach.engine.errors import Refusal
from hexcoach.index.packs.shipped import encode_pack, load_pack
from hexcoach.index.packs.updating import Updater, Upstream
from support.exports import ROSTER, community_dragon, data_dragon, png
from support.file_server import NO_PROXIES, FileServer, socks_proxy

# Enough of Set 19 as Data Dragon might have it once live: new ids, one new cost, and a unit that the pack lacks.
LIVE = """Ahri Alistar Alune Amumu Annie Aphelios Ashe Elise Evelynn Garen Gnar Gragas Gwen Janna Jinx Katarina Kayle
Kayn Kennen Lulu Lux Neeko Olaf Pyke Rakan Samira Syndra Teemo Thresh Vayne Xayah Yasuo Zac Zoe""".split()  # noqa: SIM905


def units(client, set=None):
    return {each.name: each for each in client.one(wire.Catalog(set=set), wire.CatalogReply).catalog.units}


def with_abbot_at(cost):
    export = community_dragon()
    export["setData"][1]["champions"][0]["cost"] = cost
    return export


def test_from_community_dragon(start_daemon, tmp_path):
    chinese = community_dragon()
    chinese["setData"][1]["champions"][0] |= {"name": "住持", "ability": {"name": "诵经", "desc": "治疗友军。"}}
    files = {"en_us.json": with_abbot_at(1), "zh_cn.json": chinese, "dds": None, "tft_set20.png": png()}
    with FileServer({"da_baker20_square.tft_set20.png": b"<html>"} | files) as server:
        daemon = start_daemon(server.update_config())
        client, saved = daemon.client(), daemon.home.corpus / "set20.pack.json"
        done = daemon.cli("update")
        assert "Set 20 was updated from CommunityDragon: 32 units" in done.stdout
        assert "ko_kr.json was not available (HTTP 404)" in done.stdout
        assert "31 of 36 icons" in done.stdout
        assert "Downloading en_us.json" in done.stderr
        assert (daemon.home.icons / "DA_Abbot20.png").read_bytes() == png()
        assert "诵经\n治疗友军。" in daemon.cli("unit", "住持", "--lang", "zh").stdout

        daemon.write("mine.toml", '[nicknames]\nAbbot = "monk"')
        server.files["en_us.json"], server.asked = with_abbot_at(3), []
        assert "- Changed: Abbot\n" in daemon.cli("update").stdout
        assert sum(path.endswith(".png") for path in server.asked) == 5
        assert (units(client)["Abbot"].cost, "monk" in units(client)["Abbot"].aliases) == (3, True)
        good = saved.read_bytes()
        assert b"monk" not in good

        tiny = with_abbot_at(1)
        del tiny["setData"][1]["champions"][2:]
        for body, said in [(tiny, "only 2 playable units"), (b"<html>", "JSON is malformed"), (None, "HTTP 404")]:
            server.files["en_us.json"] = body
            with pytest.raises(Refusal, match=said):
                list(client.stream(wire.Update()))
        assert saved.read_bytes() == good

    (tmp_path / "新 set.json").write_text(json.dumps(community_dragon(15)), "utf-16")
    said = daemon.cli("update", "新 set.json", "--lang", "zh", cwd=tmp_path).stdout
    assert said.startswith("这些文件里没有最新的 S20") and "S15 已更新" in said
    missing = daemon.cli("update", "nowhere.json", check=False)
    assert (missing.returncode, "nowhere.json" in missing.stderr) == (1, True)


def test_data_dragon_stands_in_when_community_dragon_lacks_the_newest_set(start_daemon):
    costs = {unit.names["en"]: unit.cost for unit in load_pack(19).units} | {"Ahri": 3}
    roster = [(f"DA_19_{name}", name, costs[name]) for name in LIVE]
    roster += [("DA_19_Abbot", "Abbot", 2), ("DA_19_Bongos", "Bongos", 0), ("DA_18_Zoe", "Zoe", 5)]
    with FileServer({"en_us.json": community_dragon(18)}) as server:
        daemon = start_daemon(server.update_config())
        failed = daemon.cli("update", check=False)
        assert (failed.returncode, list(daemon.home.corpus.iterdir())) == (1, [])
        assert "CommunityDragon has no Set 19 yet. Its newest is Set 18." in failed.stderr

        server.files |= {
            "/dragon/api/versions.json": ["16.24.1", "16.23.1"],
            "/dragon/cdn/16.24.1/data/en_US/tft-champion.json": data_dragon("tft-champion", roster),
            "/dragon/cdn/16.24.1/data/zh_CN/tft-champion.json": data_dragon(
                "tft-champion", [("DA_19_Abbot", "住持", 2)]
            ),
            "/dragon/cdn/16.24.1/img/tft-champion/DA_19_Zoe.png": png(),
        }
        said = daemon.cli("update").stdout
        assert said.startswith("CommunityDragon has no Set 19 yet.")
        assert "from Data Dragon: 95 units" in said and "- New: Abbot\n- Changed: Ahri\n" in said
        found = units(daemon.client())
        assert (found["Ahri"].cost, found["Zoe"].cost, found["Abbot"].aliases) == (3, costs["Zoe"], ["住持"])
        assert found["Kayle"].traits and "Pentakill" in found["Kayle"].unlock
        assert [path.name for path in daemon.home.icons.iterdir()] == ["DA_Zoe19.png"]
        assert daemon.client().report("DA_19_Zoe 2\nAbbot").set == 19

        next_set = [(f"DA_{name}", name, at % 5 + 1) for at, name in enumerate(ROSTER)]
        server.files["/dragon/cdn/16.24.1/data/en_US/tft-champion.json"] = data_dragon(
            "tft-champion", next_set, keyed_by_path=20
        )
        assert "not the default until it has matches" in daemon.cli("update").stdout
        assert ("Zoe" in units(daemon.client()), len(units(daemon.client(), 20))) == (True, 32)
        assert daemon.client().report("set 20\nlevel 4\nBaker 2 warmog\nCooper").set == 20


@pytest.mark.parametrize("scheme", ["socks5", "socks"])
def test_through_a_socks_proxy(start_daemon, scheme):
    with FileServer({"en_us.json": community_dragon()}) as server, socks_proxy(server) as (proxy, hosts):
        proxies = NO_PROXIES | {"all_proxy": proxy.replace("socks5", scheme)}
        daemon = start_daemon(server.update_config(server.address.replace("127.0.0.1", "localhost")), env=proxies)
        assert "Set 20 was updated" in daemon.cli("update").stdout
    assert set(hosts) == {"localhost"}


def test_names_alone_are_not_an_update(daemon, tmp_path):
    (tmp_path / "zh_cn.json").write_text(json.dumps(community_dragon()), "utf-8")
    assert "en_us.json" in daemon.cli("update", tmp_path / "zh_cn.json", check=False).stderr


@pytest.mark.parametrize(("kept", "said"), [(2, "try again when the set is live"), (32, "left alone")])
def test_nothing_is_written_for_a_nearly_empty_set_or_over_a_users_own_pack(tmp_path, kept, said):
    export, upstream, mine = community_dragon(), Upstream(), {}
    del export["setData"][1]["champions"][kept:]
    upstream.add(None, "en", json.dumps(export).encode())
    if kept == 32:
        mine = {"set20.pack.json": encode_pack(load_pack(19))}
        (tmp_path / "set20.pack.json").write_bytes(mine["set20.pack.json"])
    with pytest.raises(Refusal, match=said):
        Updater(tmp_path, "en").from_community_dragon(upstream, 20)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == mine
