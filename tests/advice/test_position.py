import random
from collections import deque
from types import SimpleNamespace

from msgspec import structs

from hexcoach.engine.agents.messages import Target
from hexcoach.engine.agents.position import position
from hexcoach.engine.game.hexes import CELLS, distance, neighbours
from hexcoach.engine.game.team import Piece
from hexcoach.engine.knowledge.layouts import HexCounts, Layouts
from hexcoach.engine.planner.formation import formation
from hexcoach.engine.planner.playbook import Playbook
from hexcoach.engine.planner.roles import Roles, carries_of, main_tank
from hexcoach.index.priors import pack_meta
from support.advice import advise, check, edited
from support.learning import GAME

SQUAD = (
    "Ashe 2 Infinity Edge, Guinsoo's Rageblade{}\nSona 1\nBraum 2 Warmog's Armor\nShen 1\nSion 1\nYasuo 2 Bloodthirster"
)


def layout(board):
    report = advise(board)
    return {report.names[hex.id]: (hex.row, hex.col) for hex in report.layout}


META = pack_meta(GAME)
ROLES = Roles(GAME, META)


def placed(pieces, side="left", **options):
    members = ROLES.members(pieces)
    return formation(members, carries_of(members, 4), main_tank(members), side, **options)


def hexes_of(names, **options):
    pieces = [Piece(GAME.units[f"TFT16_{name}"]) for name in names.split()]
    return {each.member.piece.unit.id[6:]: (each.row, each.col) for each in placed(pieces, **options)}


def seen(name, row, col, boards):
    grid = [[boards * ((r, c) == (row, col)) for c in range(7)] for r in range(4)]
    return Layouts(HexCounts(units={f"TFT16_{name}": grid}))


def test_odd_rows_are_offset():
    assert neighbours((3, 0)) == ((2, 0), (2, 1), (3, 1))
    assert neighbours((3, 6)) == ((2, 6), (3, 5))


def test_distance_equals_a_walk_over_the_drawn_grid():
    def centre(cell):
        return complex(cell[1] + cell[0] % 2 / 2, cell[0] * 3**0.5 / 2)

    for start in CELLS:
        steps, queue = {start: 0}, deque([start])
        while queue:
            here = queue.popleft()
            for there in CELLS:
                if there not in steps and abs(centre(here) - centre(there)) < 1.01:
                    steps[there] = steps[here] + 1
                    queue.append(there)
        assert steps == {cell: distance(start, cell) for cell in CELLS}


def test_the_carry_is_cornered_and_screened_with_the_tank_in_the_middle():
    hexes = layout(SQUAD.format(""))
    assert hexes["Ashe"] == (3, 0)
    assert distance(hexes["Ashe"], hexes["Sona"]) == 1
    assert hexes["Braum"] == (0, 3)
    assert (hexes["Shen"][0], hexes["Sion"][0], hexes["Yasuo"][0]) == (0, 0, 0)


def test_the_layout_keeps_the_side_that_the_carry_is_on():
    hexes = layout(SQUAD.format(" @3,5"))
    assert (hexes["Ashe"], hexes["Sona"], hexes["Braum"]) == ((3, 6), (3, 5), (0, 3))


def test_a_unit_takes_its_usual_hex_once_enough_boards_show_it():
    names = "Jhin Shen Sion Yasuo"
    assert hexes_of(names, layouts=seen("Yasuo", 2, 5, 1))["Yasuo"][0] == 0
    assert hexes_of(names, layouts=seen("Yasuo", 2, 5, 20))["Yasuo"] == (2, 5)
    assert hexes_of(names, layouts=seen("Yasuo", 2, 5, 20), side="right")["Yasuo"] == (2, 1)


def test_a_unit_that_is_usually_held_back_steps_forward_when_the_front_is_thin():
    assert hexes_of("Jhin Shen Yasuo", layouts=seen("Yasuo", 2, 5, 20))["Yasuo"][0] == 0


def test_a_set_without_hexes_stands_its_units_like_their_kind():
    rows = {name: row for name, (row, _) in layout("set 19\nGnar\nElise\nLeona\nGwen").items()}
    assert rows == {"Gnar": 3, "Elise": 0, "Leona": 0, "Gwen": 1}


def test_a_guides_hex_wins():
    hexes = hexes_of("Jhin Sona Shen Sion", guide={"TFT16_Sion": (3, 0), "TFT16_Shen": (1, 6), "TFT16_Lux": (3, 1)})
    assert (hexes["Sion"], hexes["Shen"], hexes["Jhin"][0]) == ((3, 0), (1, 6), 3)


def test_the_guide_of_the_chosen_comp_is_turned_to_the_players_side():
    def laid_out(col):
        pieces = [
            Piece(GAME.units["TFT16_Jhin"], 2, (), None if col is None else 3, col),
            Piece(GAME.units["TFT16_Shen"]),
        ]
        members = ROLES.members(pieces)
        squad = SimpleNamespace(members=members, carries=members[:1], tank=members[1])
        comp = structs.replace(META.comps[0], hexes={"TFT16_Jhin": (3, 5), "TFT16_Shen": (1, 4)})
        found = next(
            iter(position.run(squad, None, None, Target(comp, (), {}, True), Playbook(GAME, META, None), None))
        )
        return [(hex.row, hex.col) for hex in found.hexes]

    assert laid_out(None) == laid_out(6) == [(3, 5), (1, 4)]
    assert laid_out(0) == [(3, 1), (1, 2)]


def test_any_board_gets_a_hex_for_each_unit_and_then_stays_as_it_is():
    rng, layouts = random.Random(0), META.layouts
    for _ in range(300):
        units = rng.choices([unit for unit in GAME.shop_units if unit.slots], k=rng.choice([1, 3, 8, 10, 28]))
        pieces = [Piece(unit, 2, (), *cell) for unit, cell in zip(units, rng.sample(CELLS, len(units)), strict=True)]
        guide = {unit.id: rng.choice(CELLS) for unit in units[: rng.choice([0, 0, 3])]}
        options = {"side": rng.choice(["left", "right"]), "guide": guide, "layouts": layouts}
        cells = {id(each.member.piece): (each.row, each.col) for each in placed(pieces, **options)}
        assert len(set(cells.values())) == len(units)
        settled = [Piece(piece.unit, 2, (), *cells[id(piece)]) for piece in pieces]
        assert len(units) > 10 or not any(each.moved for each in placed(settled, **options))


def test_only_units_that_stand_badly_move():
    finding = check("Jhin 2 @3,2\nShen 2 @0,1\nSion 1 @0,6", "better-layout", "A safer layout: Jhin in the back left")
    assert [(edit.unit, edit.row, edit.col) for edit in finding.fixes[0].edits] == [("TFT16_Jhin", 3, 0)]


def test_units_without_positions_get_a_layout_and_no_claim():
    findings = advise("Jhin 2 Infinity Edge\nSona\nShen").findings
    assert [finding.code for finding in findings if finding.agent == "position"] == ["layout"]


def test_the_fix_for_an_exposed_carry_ends_the_warning():
    board = "Jhin 2 Infinity Edge @0,3\nShen @0,2\nSion @0,4"
    finding = check(board, "exposed-carry", "Move Jhin to the back")
    assert finding.span.line == 0
    assert not [each for each in advise(edited(board, finding.fixes[0].edits)).findings if each.agent == "position"]


def test_a_melee_carry_belongs_in_front():
    check("Yasuo 2 Bloodthirster, Infinity Edge @0,3\nShen @0,2\nSona @3,0", "exposed-carry", None)


def test_a_thin_front_says_whom_to_move_or_that_a_tank_is_lacking():
    moved = check("Jhin @3,0\nShen @3,1\nSion @0,3", "thin-front", "Your front rows have 1")
    assert moved.message.endswith("Move Shen forward.")
    lacking = check("Jhin @3,0\nSona @3,1\nSion @0,3", "thin-front", "Your front rows have 1")
    assert lacking.message.endswith("Field another tank.")


def test_the_carry_leaves_the_side_that_an_opponents_diver_faces():
    board = "Jhin 2 @3,0\nShen @0,2\nSion @0,4\nopponent Mia\nYone 2 Bloodthirster @1,6"
    check(board, "layout-against", "Against Mia, Yone starts on your left: keep Jhin in the right corner.")
    assert layout(board)["Jhin"] == (3, 6)
