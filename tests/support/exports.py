"""A made-up set in the shapes that CommunityDragon and Data Dragon serve, with their quirks. No pack goes into it."""

import struct
import zlib

ROSTER = """Abbot Baker Cooper Draper Elder Farrier Glazier Hatter Innkeeper Joiner Knight Lancer Mason Notary Ostler
Potter Quarryman Roper Sawyer Tanner Usher Vintner Weaver Yeoman Zealot Archer Barber Carter Dyer Fletcher Gardener
Herald""".split()  # noqa: SIM905
TRAITS = {"Guild": (3, 5, 7), "Harbor": (2, 4), "Market": (2, 4, 6), "Watch": (2, 3)}
ARTIFACT, SUPPORT = "{44ace175}", "{27557a09}"


def png(color=(200, 80, 40), side=8):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + bytes(color) * side) * side)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def champion(id, name, cost, traits):
    return {
        "apiName": id,
        "characterName": id,
        "name": name,
        "cost": cost,
        "traits": traits,
        "role": None,
        "icon": f"ASSETS/Characters/{id}/Splash.tex",
        "squareIcon": None,
        "tileIcon": f"ASSETS/Characters/{id}/HUD/{id}_Square.TFT_Set20.tex",
        "stats": {"hp": 600.0, "armor": None, "range": 1.0 + cost % 2 * 3},
        "ability": {
            "name": "Day's Work",
            "desc": "Deal <magicDamage>@Damage@&nbsp;(%i:scaleAP%)</magicDamage> to @Scaled@ foes.",
            "icon": None,
            "variables": [{"name": "Damage", "value": [0, 100, 150, 225.5, 0, 0, 0]}, {"name": "Idle", "value": None}],
        },
    }


def trait(id, name, tiers):
    effects = [{"minUnits": each, "maxUnits": 25000, "style": 1, "variables": {"Share": each / 10}} for each in tiers]
    desc = "Members gain armor.<br><br><expandRow>(@MinUnits@) @Share*100@% %i:scaleArmor%</expandRow>"
    return {"apiName": id, "name": name, "desc": desc, "effects": effects, "icon": f"ASSETS/UX/TraitIcons/{id}.dds"}


def item(id, name, parts=(), tags=(), **more):
    return {
        "apiName": id,
        "id": None,
        "from": None,
        "name": name,
        "desc": None,
        "effects": {},
        "icon": "None",
        "composition": list(parts),
        "associatedTraits": [],
        "incompatibleTraits": [],
        "isAugment": False,
        "tags": list(tags),
        "unique": False,
    } | more


def community_dragon(number=20, unit_id="DA_{name}{number}"):
    names = list(TRAITS)
    champions = [
        champion(unit_id.format(name=name, number=number), name, at % 5 + 1, [names[at % 2], names[2 + at // 2 % 2]])
        for at, name in enumerate(ROSTER)
    ]
    champions += [champion("TFT_BlueGolem", "Golem", 1, []), champion("TFT_ArmoryKey", "Anvil", 8, [])]
    items = [
        # Each ordinary item is there twice: under its new id, and under the one that it had in older sets.
        item("DA_Component_Spatula", "Spatula", tags=["component"]),
        item("TFT_Item_Spatula", "Spatula", tags=["component"]),
        item("DA_Component_GiantsBelt", "Giant's Belt", tags=["component"]),
        item("TFT_Item_GiantsBelt", "Giant's Belt", tags=["component"]),
        item("DA_WarmogsArmor", "Warmogs Armor", ["DA_Component_GiantsBelt"] * 2),
        item("TFT_Item_WarmogsArmor", "Warmog's Armor", ["TFT_Item_GiantsBelt"] * 2, desc="Gain @HP@ health.")
        | {"effects": {"{5b2e7d11}": 1, "HP": 500}},
        item("DA_TacticiansCrown", "Tacticians Crown", ["TFT_Item_Spatula"] * 2),
        item("DA_Artifact_TinWhistle", "TinWhistle", tags=[ARTIFACT]),
        item("TFT_Item_Tin", "Tin Whistle", tags=[ARTIFACT]),
        item("TFT4_Item_RustyKey", "Rusty Key", tags=[ARTIFACT]),
        item("DA_TownBell", "Town Bell", tags=[SUPPORT]),
        item("DA_EmblemGuild", "Guild Emblem", ["DA_Component_Spatula", "DA_Component_GiantsBelt"]),
        item("DA_EmblemWatchAugment", "Watch Emblem"),
        item("DA_GiftOfSpatula", "Spatula", isAugment=True),
        item("DA_Consumable_Remover", "DA_Consumable_Remover_Name"),
    ]
    data = {
        "mutator": f"TFTSet{number}",
        "number": number,
        "name": "Set10",
        "augments": [],
        "champions": champions,
        "traits": [trait(f"DA_{name}{number}", name, tiers) for name, tiers in TRAITS.items()],
        "items": [each["apiName"] for each in items],
    }
    event = data | {"mutator": f"TFTSet{number}_PAIRS", "champions": champions[:2]}
    unlisted = item("DA_OtherSetsBlade", "Other Blade", ["DA_Component_Spatula"] * 2)
    return {"items": [*items, unlisted], "setData": [event, data], "sets": {str(number): event}}


def data_dragon(group, entries, *, keyed_by_path=False):
    """`entries` are (id, name, cost). Keys were paths, and images had no `icon`, up to Set 18."""
    data = {}
    for id, name, cost in entries:
        image = {"full": f"{id}_splash.png", "group": group} | ({} if keyed_by_path else {"icon": f"{id}.png"})
        key = f"Maps/Shipping/Map22/Sets/TFTSet{keyed_by_path}/Shop/{id}" if keyed_by_path else id
        data[key] = {"id": id, "name": name, "image": image} | ({"tier": min(cost, 5), "cost": cost} if cost else {})
    return {"type": group, "version": "16.24.1", "data": data}
