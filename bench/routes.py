"""The cases that costs.py times: every route that touches the database. A case takes a planted site
and yields its requests, one for each sample; what it does between them is not timed."""

import asyncio
import html
import itertools
import random
import re
import subprocess
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from urllib.parse import urljoin

from harness import BINARY, ENVIRONMENT, READY_PAUSE, Connection, upgrade_headers
from sites import BEGINNER, EXPERT, PASSWORD, Best, Population, LiveGame, Person, Site, cookie

API = "/api/v1"
LEADERBOARD = f"/leaderboards?board={EXPERT}&by=time"
# For cases that take a password's hash or a pause each time.
SLOW_SAMPLES = 11
FORM = "Content-Type: application/x-www-form-urlencoded\r\n"


@dataclass
class Request:
    path: str
    cookie: str = ""
    body: object = None
    method: str = ""
    headers: str = ""
    status: int = 200
    # Text that the reply must hold, so that a refusal or an empty page cannot pass for a fast one.
    shows: str = ""
    # Whether the server may go on working after its reply.
    lingers: bool = False


Case = Callable[[Site], AsyncIterator[Request]]


@asynccontextmanager
async def connected(site: Site, cookie: str = "") -> AsyncIterator[Connection]:
    connection = await Connection.open(site.server, cookie)
    try:
        yield connection
    finally:
        connection.abort()


def each(requests: Callable[[Population], Iterable[Request]]) -> Case:
    """A case that needs nothing done between its requests."""

    async def case(site: Site) -> AsyncIterator[Request]:
        for request in requests(site.population):
            yield request

    return case


def again(request: Callable[[Population], Request], times: int | None = None) -> Case:
    """One kind of request, `times` over or for as many rounds as the run has."""
    return each(lambda population: (request(population) for _ in itertools.islice(itertools.count(), times)))


def profile(population: Population) -> str:
    return f"/players/{population.regular.id:016x}"


async def deep_profile(site: Site) -> AsyncIterator[Request]:
    """The page nine tenths of the way back. It is found by following links, since their form is up to the server."""
    paths = [profile(site.population)]
    async with connected(site) as connection:
        while len(paths) <= site.population.player_games:
            status, page = await connection.request(paths[-1])
            if status != 200:
                raise RuntimeError(f"{paths[-1]} gave {status}")
            older = re.search(r'<a\b[^>]*\bhref="([^"]*)"(?:(?!</a>).)*\bOlder\b', page.decode(), re.DOTALL)
            if not older:
                break
            paths.append(urljoin(paths[-1], html.unescape(older[1])))
    if not 1 < len(paths) <= site.population.player_games:
        raise RuntimeError("the Older link is missing, or leads in a circle")
    while True:
        yield Request(paths[len(paths) * 9 // 10], shows="/replay/")


def after(best: Best) -> str:
    return f"{LEADERBOARD}&after={best.score:016x}-{best.game:016x}"


def leaderboard_cases(name: str, prefix: str, entry: str, own: str) -> dict[str, Case]:
    # Another place and another player each time, so that the same few rows do not stay cached.
    def lower_half(population: Population) -> Request:
        return Request(prefix + after(population.ranked[int(len(population.ranked) * random.uniform(0.5, 0.75))]), shows=entry)

    return {
        f"{name}, first page": again(lambda _: Request(prefix + LEADERBOARD, shows=entry)),
        f"{name}, lower half": again(lower_half),
        f"{name}, own rank": again(lambda population: Request(prefix + LEADERBOARD, cookie(random.choice(population.ranked).player), shows=own)),
        f"{name}, the player's rank": again(lambda population: Request(prefix + LEADERBOARD, population.regular.cookie, shows=own)),
    }


def replays(population: Population) -> Iterable[Request]:
    return (Request(f"/replay/{game.id:016x}") for game in itertools.cycle(population.regular.finished))


def finished_games(population: Population) -> Iterable[Request]:
    for game in itertools.cycle(population.regular.finished):
        yield Request(f"{API}/games/{game.id:016x}", population.regular.cookie, shows=f'"status":"{game.status}"')


def handshake(population: Population) -> Request:
    return Request(f"{population.under_way[0].path}/socket", population.regular.cookie, headers=upgrade_headers(), status=101)


def flags(population: Population) -> Iterable[Request]:
    # A Beginner game may have 1,620 moves, so a long run goes on to the next game.
    for game in population.under_way:
        for seq in range(game.seq, 1000):
            move = {"seq": seq, "action": "flag", "cell": game.cell}
            yield Request(f"{game.path}/moves", game.owner.cookie, move, shows='"status":"playing"')


def last_moves(games: Sequence[LiveGame], status: str) -> Iterable[Request]:
    for game in games:
        move = {"seq": game.seq, "action": "open", "cell": game.cell}
        yield Request(f"{game.path}/moves", game.owner.cookie, move, shows=f'"status":"{status}"')


def giving_up(population: Population) -> Iterable[Request]:
    return (Request(f"{game.path}/give-up", game.owner.cookie, {}) for game in population.to_give_up)


def new_game(population: Population) -> Request:
    return Request(f"{API}/games", population.regular.cookie, {"board": BEGINNER}, status=201)


async def new_daily_games(site: Site) -> AsyncIterator[Request]:
    for shape in ["square", "hex"]:
        # The day's first request draws the layout, which takes a time that is down to luck.
        async with connected(site) as connection:
            await connection.json(f"{API}/games", {"daily": shape})
        for account in [site.population.regular, *site.population.accounts]:
            yield Request(f"{API}/games", account.cookie, {"daily": shape}, status=201)


def credentials(name: str) -> dict[str, str]:
    return {"name": name, "password": PASSWORD}


def sign_in(account: Person, guest: Person | None = None) -> Request:
    return Request(f"{API}/session", guest.cookie if guest else "", credentials(account.name), lingers=bool(guest))


def sign_up(guest: Person) -> Request:
    return Request(f"{API}/accounts", guest.cookie, credentials(f"g{guest.id}"), status=201, lingers=True)


async def signing_out(site: Site) -> AsyncIterator[Request]:
    for _ in range(SLOW_SAMPLES):
        async with connected(site) as connection:
            await connection.json(f"{API}/session", credentials(site.population.regular.name))
        yield Request(f"{API}/session", connection.cookie, method="DELETE", status=204)


def change_password(population: Population) -> Request:
    body = {"password": PASSWORD, "new_password": PASSWORD}
    return Request(f"{API}/account/password", population.regular.cookie, body, "PUT", status=204)


def to_each_account(method: str, body: object) -> Case:
    def request(account: Person) -> Request:
        return Request(f"{API}/account", account.cookie, body, method, status=204, lingers=True)

    return each(lambda population: map(request, population.accounts))


async def a_race(site: Site) -> AsyncIterator[Request]:
    async with connected(site, site.population.regular.cookie) as connection:
        race = await connection.json(f"{API}/races", {"board": BEGINNER, "nickname": "host"})
    path = f"{API}/races/{race['id']}"
    for index in range(SLOW_SAMPLES):
        yield Request(f"{path}/players", body={"nickname": f"racer {index}"}, status=201)
        yield Request(f"{path}/start", site.population.regular.cookie, {}, shows='"countdown"')
        yield Request(f"{path}/end", site.population.regular.cookie, {}, shows='"finished"')


def user_command(site: Site, command: str, account: Person) -> None:
    place = ["--database-url", url] if (url := site.server.database_url) else ["--data-dir", str(site.server.folder)]
    subprocess.run([BINARY, "user", command, account.name, *place], env=ENVIRONMENT, check=True, capture_output=True)


def promote(site: Site) -> None:
    user_command(site, "promote", site.population.regular)


def admin_action(action: str, subject: Callable[[Person], int]) -> Case:
    """The action on each account, or on a game of theirs."""

    async def case(site: Site) -> AsyncIterator[Request]:
        promote(site)
        for account in site.population.accounts:
            form = f"action={action}&id={subject(account):016x}"
            yield Request("/admin", site.population.regular.cookie, form, headers=FORM, status=303, lingers=True)

    return case


def latest_win(account: Person) -> int:
    return account.finished[0].id


def admin_page(query: Callable[[Population], str], shows: str) -> Case:
    async def case(site: Site) -> AsyncIterator[Request]:
        promote(site)
        while True:
            yield Request(f"/admin{query(site.population)}", site.population.regular.cookie, shows=shows)

    return case


async def readiness(_: Site) -> AsyncIterator[Request]:
    for _sample in range(SLOW_SAMPLES):
        await asyncio.sleep(READY_PAUSE)
        yield Request("/readyz")


# The order matters: reads see the site as planted, and the accounts are hidden, shown and at last deleted.
CASES: dict[str, Case] = {
    "Profile, first page": again(lambda population: Request(profile(population), shows="/replay/")),
    "Profile, a deep page": deep_profile,
    "/daily, signed in": again(lambda population: Request("/daily", population.regular.cookie)),
    "Today's daily boards": again(lambda population: Request(f"{API}/daily", population.regular.cookie)),
    **leaderboard_cases("Leaderboard page", "", entry="/replay/", own='<tr aria-current="true"'),
    **leaderboard_cases("Leaderboard API", API, entry='"rank"', own='"own":{'),
    "Leaderboard by 3BV/s": again(lambda population: Request(API + LEADERBOARD.replace("time", "speed"), population.regular.cookie, shows='"own":{')),
    "Leaderboard of no flags": again(lambda _: Request(API + LEADERBOARD.replace("time", "no_flags"), shows='"rank"')),
    "Account details": again(lambda population: Request(f"{API}/account/details", population.regular.cookie, shows='"devices"')),
    "Replay page": each(replays),
    "GET a game": each(finished_games),
    "/admin": admin_page(lambda _: "", shows="/replay/"),
    "/admin, a player": admin_page(lambda population: f"?player={population.regular.id:016x}", shows="/replay/"),
    "/admin, a search": admin_page(lambda population: f"?find={population.regular.name}", shows="/admin?player="),
    "/admin, remove a score": admin_action("remove-score", latest_win),
    "/admin, put it back": admin_action("restore-score", latest_win),
    "/admin, hide": admin_action("hide", lambda account: account.id),
    "/admin, unhide": admin_action("unhide", lambda account: account.id),
    "WebSocket handshake": again(handshake),
    "An ordinary move": each(flags),
    "A winning move": each(lambda population: last_moves(population.to_win, "won")),
    "A winning move, a new best": each(lambda population: last_moves(population.to_win_best, "won")),
    "A losing move": each(lambda population: last_moves(population.to_lose, "lost")),
    "Give up": each(giving_up),
    "New game": again(new_game),
    "Join, start and end a race": a_race,
    "New daily game": new_daily_games,
    "Sign in, no guest": again(lambda population: sign_in(population.regular), SLOW_SAMPLES),
    "Sign in from a guest with one game": each(lambda population: (sign_in(population.regular, guest) for guest in population.new_guests)),
    "Sign in from a guest with an old game too": each(lambda population: (sign_in(population.regular, guest) for guest in population.old_guests)),
    "Sign in, the guest has the games": each(lambda population: map(sign_in, population.small_accounts, population.guests_to_sign_in)),
    "Sign up, the guest has the games": each(lambda population: map(sign_up, population.guests_to_sign_up)),
    "Sign out": signing_out,
    "Change the password": again(change_password, SLOW_SAMPLES),
    "Hide": to_each_account("PATCH", {"hidden": True}),
    "Unhide": to_each_account("PATCH", {"hidden": False}),
    "Delete the account": to_each_account("DELETE", {"password": PASSWORD}),
    "/readyz": readiness,
}
