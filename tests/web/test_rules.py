"""The board obeys the game."""

from playwright.sync_api import expect

from support.web import holds


def test_components_combine_and_what_a_unit_cannot_hold_is_refused(play):
    player = play("Swain @0,0\nJhin thiefs gloves @3,0\nShen bramble, bramble, bramble @0,6\nitems spatula, rod, bow")
    for _ in range(2):
        count = player.page.locator(".items .filled").count()
        player.drag(player.place("items 0"), player.hex(0, 0))
        expect(player.page.locator(".items .filled")).to_have_count(count - 1)
    holds(player.hex(0, 0), "Swain, Ionia Emblem")
    expect(player.page.locator(".trait", has_text="Ionia").locator(".count")).to_have_text("3")

    for hex, unit in (((3, 0), "Jhin"), ((0, 6), "Shen")):
        player.drag(player.place("items 0"), player.hex(*hex))
        expect(player.toast).to_have_text(f"{unit} has no room for Recurve Bow.")
    player.hex(3, 0).click()
    player.enter("ionia emblem")
    expect(player.toast).to_have_text("Jhin already has the trait of Ionia Emblem.")
    expect(player.page.locator(".items .filled")).to_have_count(1)


def test_gold_moves_copies_merge_and_slots_are_counted(play):
    player = play("level 2 xp 0 gold 4\nJhin 1 @3,0\nVi 2 bramble @0,0\nbench Jhin, Shen\nshop Jhin, Swain")
    gold, counter = player.box("Gold"), player.page.locator(".slot-counter")
    expect(counter).to_have_text("2/2 slots")
    player.drag(player.place("shop 0"), player.place("bench 5"))
    holds(player.hex(3, 0), "Jhin, 2 stars")
    expect(gold).to_have_value("3")
    player.place("shop 0").dblclick()
    expect(player.toast).to_have_text("You do not have the gold for that.")
    player.drag(player.place("bench 0"), player.hex(1, 1))
    expect(player.toast).to_have_text("Your level has no slot for Shen.")

    player.drag(player.hex(0, 0), player.place("shop 3"))
    expect(gold).to_have_value("8")
    holds(player.place("items 0"), "Bramble Vest")
    player.button("Buy XP").click()
    expect(counter).to_have_text("1/3 slots")


def test_setting_up_is_free_but_copies_still_merge(play):
    player = play("level 1 gold 0\nJhin 1 @3,0")
    player.tile("Jhin").click()
    expect(player.page.locator(".slot-counter")).to_have_text("2/1 slots: too many")
    player.tile("Jhin").click()
    expect(player.pieces).to_have_text(["★★Jhin"])
    player.button("Undo").click()
    expect(player.pieces).to_have_count(2)


def test_a_turn_is_played_with_the_keyboard_alone(play):
    player = play("level 2 gold 5\nJhin 1 @3,0\nshop Shen")
    keys = player.page.keyboard

    def tab_to(target):
        for _ in range(80):
            keys.press("Tab")
            if target.evaluate("(node) => node === document.activeElement"):
                return
        raise AssertionError(f"Tab never reaches {target}")

    tab_to(player.place("shop 0"))
    keys.press("Enter")
    tab_to(player.button("Buy"))
    keys.press("Enter")
    holds(player.place("bench 0"), "Shen, 1 star")
    tab_to(player.page.locator(".finding", has_text="Field Shen").get_by_role("button", name="Play"))
    keys.press("Enter")
    expect(player.pieces).to_have_count(2)
    expect(player.page.locator("#coaching")).to_be_focused()
