"""A pack written out as a CommunityDragon file, for round trips."""


def export_of(pack, lang="en", number=None):
    """With the clutter of the real thing: an event that shares the number, a monster, an augment, a retired item."""

    def record(entity):
        return {"apiName": entity.id, "name": entity.names.get(lang, "").partition(" (")[0] + " "}

    traits = {trait.id: record(trait)["name"] for trait in pack.traits}
    champions = [
        record(unit) | {"cost": min(unit.cost, 5), "role": None, "traits": [traits[id] for id in unit.traits]}
        for unit in pack.units
        if not unit.summon
    ]
    champions.append({"apiName": "TFT_Krug", "name": "Krug", "cost": 1, "traits": []})
    items = [
        record(item)
        | {"composition": list(item.recipe), "incompatibleTraits": [item.trait] if item.trait else [], "desc": None}
        for item in pack.items
    ]
    items.append({"apiName": "Any_Augment_Radiant", "name": "Radiant Relics", "composition": []})
    listed = [item["apiName"] for item in items]
    items.append(
        {"apiName": "Old_Blade", "name": "Old Blade", "composition": next(i.recipe for i in pack.items if i.recipe)}
    )
    number = number or pack.set
    data = {
        "mutator": f"TFTSet{number}",
        "number": number,
        "champions": champions,
        "traits": [record(each) | {"effects": [{"minUnits": tier} for tier in each.tiers]} for each in pack.traits],
        "items": listed,
    }
    return {
        "items": items,
        "setData": [data, {**data, "mutator": f"TFTSet{number}_PVEMODE", "champions": champions[:3]}],
    }
