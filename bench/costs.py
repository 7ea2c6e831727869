#!/usr/bin/env python3
"""Checks that no route costs over twice as much at twenty times the player's games, or at a hundred
times the site's, and that the export streams in flat memory. Linux only.

It takes the binary from MINESWEEPER_BIN, and times the cases of routes.py on a small and a large site
from sites.py in turn. Prints median times to the reply and their ratios, and exits with 1 if a ratio
is over 2, a case failed, a rank is wrong, or the export's memory grew with its size.
It then runs the checks of lobbies.py and suspects.py, which can fail it too.
"""

import argparse
import asyncio
import json
import random
import statistics
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from functools import partial

import lobbies
import suspects
from harness import HUNG_UP, table
from routes import API, CASES, SLOW_SAMPLES, Case, Request, after, again, connected
from sites import Population, Site, cookie, planted

MOST_RATIO = 2
# What the large export may add to the small one's growth. SQLite's four readers each cache 2 MB of pages.
MOST_EXTRA_MEGABYTES = 12
# While sites are compared: two pages of a profile, and few enough to leave a small site small.
MODEST_HISTORY = 40
FAILURES = (RuntimeError, TimeoutError, *HUNG_UP)


async def send(site: Site, request: Request) -> tuple[float, bytes]:
    """The milliseconds to the end of the reply, and the reply."""
    # A new connection each time, as the server closes one that idles through a slow case.
    async with asyncio.timeout(60), connected(site) as connection:
        # This keeps the accepting of the connection out of the time.
        await connection.request("/healthz")
        connection.cookie, began = request.cookie, time.perf_counter()
        status, content = await connection.request(request.path, request.body, request.headers, request.method)
        took = (time.perf_counter() - began) * 1000
    if request.lingers:
        await site.settle()
    if status != request.status:
        raise RuntimeError(f"status {status}, not {request.status}, after {took:,.0f} ms")
    if request.shows.encode() not in content:
        raise RuntimeError(f"the reply lacks {request.shows}")
    return took, content


async def medians(sites: Sequence[Site], case: Case, rounds: int) -> list[float]:
    """The sites take turns, so that whatever else the machine does falls on both."""
    turns = [(site, case(site), list[float]()) for site in sites]
    for number in range(rounds):
        # Neither always goes first.
        for site, requests, times in turns[:: -1 if number % 2 else 1]:
            if request := await anext(requests, None):
                times.append((await send(site, request))[0])
    return [statistics.median(times) for _, _, times in turns]


async def check_ranks(site: Site) -> None:
    ranked = site.population.ranked
    for best in random.sample(ranked[:-1], 20):
        page = json.loads((await send(site, Request(API + after(best), cookie(best.player))))[1])
        if not page["own"] or not page["entries"]:
            raise RuntimeError(f"entries are missing from the page after {best}")
        for entry in (page["own"], page["entries"][0], page["entries"][-1]):
            score = entry["time_ms"] << 20 | entry["moves"]
            counted = 1 + sum(other.score < score for other in ranked)
            if entry["rank"] != counted:
                raise RuntimeError(f"a plain count gives rank {counted} for {entry}")


def export(population: Population) -> Request:
    return Request(f"{API}/account", population.regular.cookie)


async def export_growth(site: Site) -> tuple[float, float]:
    """The megabytes by which an export raises the server's peak memory, and the megabytes exported."""
    # Memory that the migration or an earlier request freed would hide the growth, so this is a new process.
    site.server.kill()
    site.server.start()
    await site.settle()
    site.server.forget_peak()
    before = site.server.megabytes()
    _, content = await send(site, export(site.population))
    growth = site.server.megabytes("VmHWM") - before
    if (games := len(json.loads(content)["games"])) != site.population.player_games:
        raise RuntimeError(f"{games} games were exported, not {site.population.player_games}")
    return growth, len(content) / 1e6


class Comparison:
    """Runs every check on a small and a large site, and gathers a row for each."""

    def __init__(self, sites: Sequence[Site], rounds: int) -> None:
        self.sites, self.rounds = sites, rounds
        self.rows: list[tuple[str, str, str, str, str]] = []

    def add_times(self, name: str, small: float, large: float, unit: str) -> None:
        verdict = f"OVER {MOST_RATIO}" if large > small * MOST_RATIO else ""
        self.rows.append((name, f"{small:.2f} {unit}", f"{large:.2f} {unit}", f"{large / small:.2f}", verdict))

    async def ranks(self) -> None:
        for site in self.sites:
            await check_ranks(site)
        self.rows.append(("Ranks against a plain count", "agree", "agree", "", ""))

    async def export(self) -> None:
        (small, small_size), (large, large_size) = [await export_growth(site) for site in self.sites]
        verdict = "NOT FLAT" if large - small > MOST_EXTRA_MEGABYTES else ""
        self.rows.append(("Export, size", f"{small_size:.1f} MB", f"{large_size:.1f} MB", "", ""))
        self.rows.append(("Export, growth of peak memory", f"{small:.1f} MB", f"{large:.1f} MB", "", verdict))
        times = await medians(self.sites, again(export), min(self.rounds, SLOW_SAMPLES))
        small, large = (took * 1000 / site.population.player_games for took, site in zip(times, self.sites))
        self.add_times("Export, time per game", small, large, "µs")

    async def route(self, name: str) -> None:
        small, large = await medians(self.sites, CASES[name], self.rounds)
        self.add_times(name, small, large, "ms")

    async def run(self, headings: Sequence[str]) -> bool:
        """Prints the table, and says whether the claim held."""
        for site in self.sites:
            await site.settle()
        checks: dict[str, Callable[[], Awaitable[None]]] = {"Export": self.export, "Ranks": self.ranks}
        checks |= {name: partial(self.route, name) for name in CASES}
        for name, check in checks.items():
            try:
                await check()
            except FAILURES as error:
                self.rows.append((name, "", "", "", f"FAILED: {str(error) or type(error).__name__}"))
        table([(*headings, "Ratio", ""), *self.rows])
        print(flush=True)
        return not any(verdict for *_, verdict in self.rows)


def compare(title: str, sizes: Sequence[int], shapes: Sequence[tuple[int, int]], flags: argparse.Namespace) -> bool:
    """Each shape is the games of a site and of its measured players."""
    with ExitStack() as stack:
        sites = [stack.enter_context(planted(*shape, flags.samples, flags.postgres)) for shape in shapes]
        return asyncio.run(Comparison(sites, flags.rounds).run([title, *(f"{size:,}" for size in sizes)]))


def holds(name: str, check: Callable[[str | None], bool], postgres: str | None) -> bool:
    try:
        return check(postgres)
    except FAILURES as error:
        print(f"{name} FAILED: {str(error) or type(error).__name__}")
        return False
    finally:
        print(flush=True)


def at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"it must be at least {least}")
        return int(text)

    return number


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add, sizes = parser.add_argument, ("SMALL", "LARGE")
    add("--player", type=at_least(MODEST_HISTORY), nargs=2, metavar=sizes, default=[500, 10_000], help="a player's games")
    add("--site", type=at_least(1000), nargs=2, metavar=sizes, default=[10_000, 1_000_000], help="a site's games")
    add("--only", choices=["player", "site", "lobbies", "suspects"], help="make one of the comparisons")
    add("--rounds", type=at_least(1), default=100, help="the most samples of any case")
    add("--samples", type=at_least(1), default=5, help="players planted for each case that uses one up")
    add("--postgres", metavar="URL", help="a superuser's URL of a server on which to create databases, and drop them")
    flags = parser.parse_args()
    held = []
    if flags.only in (None, "player"):
        # These sites hold the measured players and only the least crowd.
        held.append(compare("The player's games", flags.player, [(0, games) for games in flags.player], flags))
    if flags.only in (None, "site"):
        held.append(compare("The site's games", flags.site, [(games, MODEST_HISTORY) for games in flags.site], flags))
    if flags.only in (None, "lobbies"):
        held.append(holds("Idle lobbies", lobbies.check, flags.postgres))
    if flags.only in (None, "suspects"):
        held.append(holds("Suspects", suspects.check, flags.postgres))
    print("The claim holds." if all(held) else "The claim does not hold.")
    sys.exit(not all(held))


if __name__ == "__main__":
    main()
