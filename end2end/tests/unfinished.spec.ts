// A game under way is never lost by accident: to a second press, another tab, a link or an outage.
import { Client } from "../support/api";
import { WALL, WALL_OPENED, WALL_REST } from "../support/boards";
import { Game } from "../support/game";
import { cellsWith, layoutLink } from "../support/layout";
import { NETWORK_NOISE, RANKED, answered, begin, covered, win } from "../support/ranked";
import { dealt, stored } from "../support/storage";
import { expect, test } from "../support/test";

async function beginWall(game: Game) {
  await game.load(WALL);
  await game.open("A1");
  await game.expectRows(WALL_OPENED);
}

test("the way back is one press after a second press and a reload, until a move", async ({ game }) => {
  await beginWall(game);
  await game.startAnother();
  await game.button("New game").click();
  await game.reload();
  await game.button("Go back to it").click();
  await game.expectRows(WALL_OPENED);
  await expect(game.button("Go back to it")).toBeHidden();

  await game.startAnother();
  await game.flag("A1");
  await game.reload();
  await expect(game.moves).toHaveText("1");
  await expect(game.button("Go back to it")).toBeHidden();
});

test("leaving a stale tab does not undo the moves made in another", async ({ game, context }) => {
  await beginWall(game);
  const other = new Game(await context.newPage());
  await other.visit();
  await other.open(WALL_REST[0]!);
  await expect(other.moves).toHaveText("2");
  await other.page.close();
  await game.visit();
  await expect(game.moves).toHaveText("2");
});

test("a reload keeps each tab's own game, and the newer moves of one that they share", async ({ game, context }) => {
  await beginWall(game);
  const other = new Game(await context.newPage());
  await other.visit();
  await other.open(WALL_REST[0]!);
  await expect.poll(() => stored(game.page, "game")).toContain('"moves":2');
  await game.reload();
  await expect(game.moves).toHaveText("2");

  await game.button("New game").click();
  await game.flag("A1");
  await other.visit("/?board=expert");
  await other.open("O8");
  await expect.poll(() => stored(game.page, "game")).toContain("30x16/99");
  await game.reload();
  await game.expectRows(["F#####", ...Array(4).fill("######")]);
  await other.reload();
  await other.expectState("O8", "open");
});

test("a tab that another has saved over keeps its clock through a reload", async ({ game, page, context }) => {
  await beginWall(game);
  const other = new Game(await context.newPage());
  await other.visit("/?board=expert");
  await other.open("O8");
  await expect.poll(() => stored(page, "game")).toContain("30x16/99");
  // The fake clock would hide from the page that it was reloaded.
  await expect.poll(async () => Number(await game.timer.textContent())).toBeGreaterThanOrEqual(3);
  await game.reload();
  await game.expectRows(WALL_OPENED);
  expect(Number(await game.timer.textContent())).toBeGreaterThanOrEqual(3);
});

test("a stale tab does not bring back fewer moves than another has left to go back to", async ({ game, context }) => {
  await beginWall(game);
  const other = new Game(await context.newPage());
  await other.visit();
  await other.open(WALL_REST[0]!);
  await other.startAnother();
  await expect.poll(() => stored(game.page, "game")).toContain('"moves":0');
  await game.reload();
  await expect(game.moves).toHaveText("2");
  await other.button("Go back to it").click();
  await expect(other.moves).toHaveText("2");
});

test("a daily board gives its warning beside the way back, and its old result leads back too", async ({
  game,
  page,
  context,
  server,
}) => {
  await beginWall(game);
  await game.visit("/?daily=hex");
  await expect(page.getByText("Your first attempt counts.")).toBeVisible();
  await expect(page.locator("[data-mark=start]")).toBeVisible();
  await game.button("Back to the unfinished game").click();

  const client = await Client.of(context, server.url);
  await client.lose(await client.begin({ daily: "hex" }));
  await game.visit("/?daily=hex");
  await expect(game.status).toHaveText("Game Over: Loss");
  await expect(game.result).not.toContainText("Personal best");
  await game.button("Back to my game").click();
  await game.expectRows(WALL_OPENED);
});

test("trying from a replay keeps the stored game to go back to", async ({ game, page, server }) => {
  await beginWall(game);
  await page.goto(`/replay/${(await new Client(server.url).win()).id}`);
  await game.button("Try from here").click();
  await game.button("Go back to it").click();
  await game.expectRows(WALL_OPENED);
});

test("a broken link offers the way back to it, and no board to replace it with", async ({ game, page }) => {
  await beginWall(game);
  await page.goto("/?board=zz");
  await expect(game.chooser).toBeHidden();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await game.expectRows(WALL_OPENED);
});

test("a link leaves a ranked game to go back to", async ({ game }) => {
  await begin(game, "/?board=intermediate&ranked=1");
  const rows = await game.rows();
  await game.visit(layoutLink(WALL));
  await game.button("Go back to it").click();
  await game.expectRows(rows);
});

test("a finished ranked game is not one to go back to, and its link starts the next", async ({ game, page }) => {
  await begin(game);
  await win(game);
  await page.getByRole("link", { name: "Scores" }).click();
  await expect(page).toHaveTitle(/Scores/);
  await page.goBack();
  await expect(game.result).toBeVisible();
  await game.visit(RANKED);
  await expect(game.cells("covered")).toHaveCount(81);
  await expect(game.button("Go back to it")).toBeHidden();
});

test("clicks on a resumed ranked game that has yet to arrive are dropped", async ({ game, page }) => {
  const id = await begin(game, "/?board=intermediate&ranked=1");
  const [rows, blind] = [await game.rows(), (await covered(game)).slice(0, 3)];
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(`**/games/${id}`, (route) => released.then(() => route.continue()));
  await game.reload();
  await game.open(...blind);
  release();
  await game.expectRows(rows);
  await answered(game);
  await expect(game.moves).toHaveText("1");
});

test("with the server away, Practice starts at once", async ({ game, page, problems }) => {
  problems.allow(...NETWORK_NOISE);
  await page.route("**/api/**", (route) => route.abort());
  await game.visit(RANKED);
  await game.open("C3");
  await expect(page.getByRole("alert")).toContainText("Reconnecting");
  await game.setMode("Practice");
  await expect(page.locator("[data-pressed]")).toHaveCount(0);
  await game.open("E5");
  await game.expectState("E5", "open");
});

test("a move that the server never took leaves the way back", async ({ game, page, problems }) => {
  problems.allow(...NETWORK_NOISE);
  await beginWall(game);
  await page.route("**/api/**", (route) => route.abort());
  await game.visit(RANKED);
  await game.open("C3");
  await expect(page.getByRole("alert")).toContainText("Reconnecting");
  await game.button("Back to the unfinished game").click();
  await game.expectRows(WALL_OPENED);
});

test("a hint before the first move leaves the way back", async ({ game }) => {
  await beginWall(game);
  await game.startAnother();
  await game.button("Hint").click();
  await game.button("Back to the unfinished game").click();
  await game.expectRows(WALL_OPENED);
});

test("a finished ranked game is not one to go back to while the server is away either", async ({
  game,
  page,
  problems,
}) => {
  problems.allow(...NETWORK_NOISE);
  await begin(game);
  await win(game);
  await page.route("**/api/**", (route) => route.abort());
  await game.reload();
  await game.setMode("Practice");
  await expect(page.getByText("Open every safe cell")).toBeVisible();
});

test("a reload keeps a daily game, even once the day's board is another", async ({ game, page, server }) => {
  await begin(game, "/?daily=square");
  const [rows, tomorrow] = [await game.rows(), await new Client(server.url).create({ daily: "square" })];
  await page.route("**/api/v1/games", (route) => route.fulfill({ status: 201, json: tomorrow }));
  await game.reload();
  await game.expectRows(rows);
});

test("retrying a ranked game says that it is practice, and pressing Practice keeps the layout", async ({
  game,
  page,
}) => {
  await begin(game);
  await win(game);
  const won = await game.rows();
  await game.button("Retry").click();
  await expect(page.getByText("This game is practice. The next is ranked.")).toBeVisible();
  await game.setMode("Practice");
  await expect(page.getByText("This is a set layout")).toBeVisible();
  await game.open("C3");
  expect((await dealt(game)).mines).toEqual(cellsWith(won, "F"));
});
