import random

import pytest
from msgspec.structs import replace

from hexcoach.engine.game.gameset import GameSet
from hexcoach.engine.game.pack import Pack, Unit
from hexcoach.engine.game.team import Piece, Team, count_traits
from hexcoach.engine.knowledge.from_pack.levels import boards_by_level
from hexcoach.engine.knowledge.from_pack.lineups import Lineups
from hexcoach.index.packs.shipped import load_pack, shipped_sets
from hexcoach.index.priors import pack_meta


@pytest.fixture(scope="module", params=shipped_sets())
def meta(request):
    return pack_meta(GameSet(load_pack(request.param)))


def piece(game, name, star=None, *items):
    def named(things, name):
        return next(thing for thing in things if thing.names["en"] == name)

    return Piece(named(game.pack.units, name), star, tuple(named(game.pack.items, item) for item in items))


def team(game, pieces, **fields):
    pieces = tuple(Piece(game.units[each]) if isinstance(each, str) else each for each in pieces)
    return Team(game=game, pieces=pieces, traits=count_traits(game, pieces), **fields)


def test_every_comp_is_a_legal_board_with_a_carry_a_front_line_and_its_trait(meta):
    game = meta.game
    assert len({comp.family for comp in meta.comps}) >= 10
    for comp in meta.comps:
        units = [game.units[id] for id in comp.units]
        assert sum(unit.slots for unit in units) in (8, 9)
        assert not any(unit.summon or set(unit.excludes) & set(comp.units) for unit in units)
        assert sum((unit.range or 1) <= 2 for unit in units) >= 2, comp.names
        assert comp.carries[0].unit == comp.units[0]
        assert comp.tanks
        assert all(len(build.items) == 3 for build in comp.carries + comp.tanks)
        counts = count_traits(game, [Piece(unit, star) for unit, star in zip(units, comp.stars, strict=True)])
        for lang, names in game.names.items():
            main = next(t for t in units[0].traits if comp.names[lang].startswith(f"{names[t]} "))
            assert comp.names[lang].count(names[main]) == 1
            assert counts[main] >= max(3, game.traits[main].tiers[0])


def test_names_are_unique_in_each_language(meta):
    for lang in ("en", "zh"):
        assert len({comp.names[lang] for comp in meta.comps}) == len(meta.comps)


def test_earlier_boards_are_full_and_in_the_shop(meta):
    game = meta.game
    for comp in meta.comps:
        *earlier, last = comp.levels
        assert earlier == list(range(4, last))
        assert comp.levels[last] == comp.units
        for level in earlier:
            units = [game.units[id] for id in comp.levels[level]]
            assert sum(unit.slots for unit in units) == level
            assert all(game.rules.shop_odds[level][unit.cost - 1] >= 10 for unit in units)
            assert all(unit.id in comp.units and (unit.unlock_level or 0) <= level for unit in units if unit.locked)


def test_a_comp_is_recognised_and_the_target_is_always_offered(meta):
    first, last = meta.comps[0], meta.comps[-1]
    for name in (last.names["en"].upper(), last.names["zh"]):
        offered = [comp for comp, _ in meta.appraise(team(meta.game, first.units, target=name)).comps]
        assert offered[0] is first
        assert last in offered


def test_a_line_is_offered_for_the_carry_even_among_strangers():
    game = GameSet(load_pack(19))
    jinx = piece(game, "Jinx", 1, "Infinity Edge", "Deathblade", "Giant Slayer")
    others = [piece(game, name, 2) for name in ("Leona", "Zac", "Mel", "Yorick", "Janna", "Ekko", "Lulu", "Nasus")]
    offered = pack_meta(game).appraise(team(game, [jinx, *others])).comps
    assert jinx.unit.id in [comp.carries[0].unit for comp, _ in offered]


def test_any_team_gets_a_sound_appraisal(meta):
    game, rng = meta.game, random.Random(0)
    for size in [0, 1, 2, 4, 8, 12, 40] * 10:
        pieces = [
            Piece(unit, rng.choice([None, 1, 2, 3, 4]), tuple(rng.choices(game.pack.items, k=rng.randrange(5))))
            for unit in rng.choices(game.pack.units, k=size)
        ]
        appraisal = meta.appraise(team(game, pieces, level=rng.choice([None, 1, 6, 11])))
        assert dict(appraisal.units).keys() == {u.id for u in game.shop_units} - {p.unit.id for p in pieces}
        for ranking in (appraisal.units, appraisal.comps, *appraisal.items):
            fits = [fit for _, fit in ranking]
            assert fits == sorted(fits, reverse=True)
            assert all(0 <= fit <= 1 for fit in fits)
        assert len(appraisal.items) == size


def test_stars_always_add_strength(meta):
    for unit in {unit.cost: unit for unit in meta.game.shop_units}.values():
        one, two, three = (meta.appraise(team(meta.game, [Piece(unit, star)])).strength.score for star in (1, 2, 3))
        assert one < two < three


def test_solving_again_gives_the_same_comps(meta):
    assert pack_meta(GameSet(meta.game.pack)).comps == meta.comps


def test_the_next_unit_completes_a_deep_trait():
    game = GameSet(load_pack(19))
    pieces = [piece(game, name) for name in ("Gnar", "Olaf", "Karthus", "Viego")]
    best, _ = pack_meta(game).appraise(team(game, pieces)).units[0]
    assert "Pentakill" in [game.names["en"][trait] for trait in game.units[best].traits]


@pytest.mark.parametrize(
    ("number", "unit", "held", "tag"),
    [
        (19, "Ahri", (), "ap"),
        (19, "Leona", (), "tank"),
        (19, "Leona", ("Infinity Edge", "Deathblade"), "ad"),
        (18, "Ahri", (), "ap"),  # this set has no roles
        (18, "Rammus", (), "tank"),
        (18, "Rengar", (), "ad"),
        (18, "Kha'Zix", (), "ap"),
        (18, "Morgana", (), "ap"),
        (18, "Kog'Maw", (), "ad"),  # only its kind of damage is known
        (18, "Gromp", ("Infinity Edge", "Last Whisper"), "ad"),
    ],
)
def test_items_follow_the_role_or_what_is_held(number, unit, held, tag):
    game = GameSet(load_pack(number))
    [suggestions] = pack_meta(game).appraise(team(game, [piece(game, unit, 2, *held)])).items
    tags = [each for id, _ in suggestions for each in game.items[id].tags]
    assert all(tags.count(tag) > tags.count(other) for other in {"ad", "ap", "tank"} - {tag})


def test_a_pack_of_bare_ids_still_gives_answers():
    game = GameSet(Pack(set=99, units=tuple(Unit(id=f"U{i}", names={}, cost=i % 5 + 1) for i in range(12))))
    meta = pack_meta(game)
    appraisal = meta.appraise(team(game, ["U0"]))
    assert (len(appraisal.units), appraisal.comps, [*appraisal.items]) == (11, [], [[]])
    [levels] = boards_by_level(Lineups(game), [["U3", "U4", "U8", "U9", "U0", "U1"]])
    assert [len(board) for board in levels.values()] == [4, 5, 6]


def test_roles_are_guessed_where_a_pack_lacks_them():
    pack = load_pack(19)
    renamed = (replace(u, role=None, damage=None, names={"en": u.id}) for u in pack.units)
    guessed = pack_meta(GameSet(replace(pack, units=tuple(renamed)))).lineups
    stated = Lineups(GameSet(pack))
    assert (guessed.tank == stated.tank).mean() > 0.8
