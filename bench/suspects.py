"""The check of costs.py that dropping a banned player's suspects holds up writes no longer for a long list of
suspects than for a short one. It restarts two sites of one size in turn, since maintenance runs as a server starts,
and compares the median of the longest wait of a small write."""

import asyncio
import statistics
import time
from contextlib import ExitStack

from harness import table
from lobbies import open_race
from routes import connected, user_command
from sites import Site, planted

# Of the other players. Over half of a site's games are wins.
COUNTS = (100, 50_000)
SITE_GAMES, PLAYER_GAMES = 100_000, 40
MOST_RATIO = 2
RESTARTS = 15
# Writes go on for this long, and as long again for each time that the banned player still has suspects.
SPELL_SECONDS = 0.5
WINS = "INSERT INTO suspects (game_id, sign, won_at) SELECT id, 'speed', ended_at FROM games WHERE status = 'won'"


async def prepare(site: Site, count: int) -> str:
    """Bans a player and lists wins of the others. Gives the path of a race to write to."""
    banned = site.population.accounts[0]
    # The migration lists every best, for the server to look over with a write each.
    site.sql("DELETE FROM suspects")
    user_command(site, "ban", banned)
    await site.settle()
    site.sql(f"{WINS} AND player_id <> {banned.id} LIMIT {count}")
    site.sql("VACUUM ANALYZE" if site.server.database_url else "PRAGMA wal_checkpoint(TRUNCATE)")
    async with connected(site, site.population.regular.cookie) as host:
        return await open_race(host)


async def longest_wait(site: Site, count: int, race: str) -> float:
    """In milliseconds, from a restart until the banned player's suspects are gone."""
    banned, waits = site.population.accounts[0].id, list[float]()
    theirs = f"SELECT COUNT(*) FROM games JOIN suspects ON game_id = id WHERE player_id = {banned}"
    site.sql(f"{WINS} AND player_id = {banned}")
    if site.sql(theirs) == "0":
        raise RuntimeError("the banned player has no suspects to drop")
    site.server.kill()
    site.server.start()
    deadline = time.monotonic() + 30
    async with asyncio.timeout(60), connected(site, site.population.regular.cookie) as host:
        while not waits or site.sql(theirs) != "0":
            if time.monotonic() > deadline:
                raise RuntimeError("the banned player's suspects stayed")
            end = time.perf_counter() + SPELL_SECONDS
            while (began := time.perf_counter()) < end:
                # A new nickname waits for the exclusive transaction on PostgreSQL, as a win does and an ordinary move does not.
                await host.json(f"{race}/players", {"nickname": f"host {len(waits)}"})
                waits.append((time.perf_counter() - began) * 1000)
    if (left := int(site.sql("SELECT COUNT(*) FROM suspects"))) != count:
        raise RuntimeError(f"the other players have {left:,} suspects, not {count:,}")
    return max(waits)


async def measure(sites: list[Site]) -> list[float]:
    turns = [(site, count, await prepare(site, count), list[float]()) for site, count in zip(sites, COUNTS)]
    for number in range(RESTARTS):
        # Neither always goes first.
        for site, count, race, waits in turns[:: -1 if number % 2 else 1]:
            waits.append(await longest_wait(site, count, race))
    return [statistics.median(waits) for *_, waits in turns]


def check(postgres: str | None) -> bool:
    """Prints the table, and says whether the claim held."""
    with ExitStack() as stack:
        sites = [stack.enter_context(planted(SITE_GAMES, PLAYER_GAMES, 1, postgres)) for _ in COUNTS]
        few, many = asyncio.run(measure(sites))
    held = many <= few * MOST_RATIO
    table([
        ("Suspects", *(f"{count:,}" for count in COUNTS), "Ratio", ""),
        ("Longest wait of a write", f"{few:.2f} ms", f"{many:.2f} ms", f"{many / few:.2f}", "" if held else f"OVER {MOST_RATIO}"),
        ("Only the banned player's are dropped", "yes", "yes", "", ""),
    ])
    return held
