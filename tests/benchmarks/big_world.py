"""Writes a world of any size."""

import random

SIDE = 128


def write_town(folder, villagers, jobs=20, homes=500, story="", gossip_every=360, seed=1):
    """One 128 by 128 level. Each job has its own hours and field, and an evening out."""
    chance = random.Random(seed)
    grid = [["." if x % 8 and y % 8 else "=" for x in range(SIDE)] for y in range(SIDE)]
    blocks = [(x, y) for x in range(1, SIDE - 7, 8) for y in range(1, SIDE - 7, 8)]
    chance.shuffle(blocks)
    legend = []

    def mark(place, tile, cells):
        symbol = chr(0x4E00 + len(legend))
        legend.append(f'"{symbol}" = {{ tile = "{tile}", place = "{place}" }}')
        for x, y in cells:
            grid[y][x] = symbol

    for place in [*(f"work{n}" for n in range(jobs)), *(f"inn{n}" for n in range(5))]:
        left, top = blocks.pop()
        mark(place, "soil", [(left + x, top + y) for x in range(7) for y in range(7)])
    doors = [(x + dx, y + dy) for x, y in blocks for dx in (1, 3, 5) for dy in (1, 5)]
    for number, door in enumerate(chance.sample(doors, homes)):
        mark(f"home{number}", "floor", [door])
        grid[door[1] + 1][door[0]] = "T"

    rows = "\n".join(map("".join, grid))
    files = {
        "world": f'title = "Town"\nstart.at = "town.inn0"\ngossip.every = {gossip_every}',
        "maps/town": f"map = '''\n{rows}\n'''\n[legend]\n" + "\n".join(legend),
        "jobs": "".join(map(_job, range(jobs))),
        "characters": "".join(
            f'[v{n}]\nname = "Villager {n}"\njob = "job{chance.randrange(jobs)}"\n'
            f'home = "town.home{chance.randrange(homes)}"\n'
            for n in range(villagers)
        ),
        "story": story,
    }
    (folder / "maps").mkdir(parents=True)
    for name, text in files.items():
        (folder / f"{name}.toml").write_text(text, encoding="utf-8")
    return folder


def _job(number):
    return f"""
        [[job{number}.shifts]]
        days = "mon-fri"
        from = "08:00"
        to = "{15 + number % 3}:00"
        activity = "plough"
        at = "town.work{number}"
        pay = 9
        [[job{number}.shifts]]
        days = ["fri", "sat"]
        from = "17:30"
        to = "22:00"
        activity = "chat"
        at = "town.inn{number % 5}"
    """
