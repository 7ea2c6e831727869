// Whole games by real mouse and key input, each checked against the position that it must reach.
import { expect } from "@playwright/test";
import { Client, solve } from "../support/api";
import { WALL, WALL_OPENED, WALL_REST } from "../support/boards";
import { cellsWith, layoutLink } from "../support/layout";
import { Racer } from "../support/race";
import { command } from "../support/server";
import { test } from "./test";

const WALL_WON = ["000111", "0001F1", "000222", "0001F1", "000111"];

function generate(...options: string[]): string[] {
  return (JSON.parse(command(["generate", ...options])) as { rows: string[] }).rows;
}

test("a square game is won with a right-button flag and a two-button chord", async ({ player, driver, photograph }) => {
  await player.visit(layoutLink(WALL));
  await player.open("A1");
  await player.flag("E4");
  await player.open("D5", "E3", "F1", "F2", "F3", "F4", "F5");
  await player.hover("[data-cell=E2]");
  await driver.mouse({ down: "right" });
  await player.expectRows(WALL_WON.with(0, "0001#1"));
  await photograph("square-flags");
  await player.open("D1");
  await driver.mouse({ up: "right" });
  await player.expectText("status", "Victory");
  await player.expectRows(WALL_WON);
  await player.expectText("result-moves", "11");
  await photograph("square-won");
});

test.describe(() => {
  test.skip(({ engine }) => engine === "webkit", "WebKitWebDriver cannot release the right or the middle button");

  test("a square game is won with right clicks and every kind of chord", async ({ player }) => {
    await player.visit(layoutLink(WALL));
    await player.open("A1");
    await player.expectRows(WALL_OPENED);
    for (const cell of ["E2", "E4"]) await player.clickWith(cell, "right");
    await player.clickWith("D1", "left", "right");
    await player.expectRows(["00011#", "0001F#", "0002##", "0001F#", "0001##"]);
    await player.clickWith("D5", "middle");
    await player.clickWith("D3", "right", "left");
    await player.expectRows(["00011#", "0001F#", "00022#", "0001F#", "00011#"]);
    await player.open("E3", "E1", "E5");
    await player.expectText("status", "Victory");
    await player.expectRows(WALL_WON);
    await player.expectText("result-moves", "9");
  });
});

test("a square game is won with keys, and a key starts the next", async ({ player, photograph }) => {
  await player.visit(layoutLink(["*..", "...", "..*"]));
  await player.open("B2");
  await player.press("ArrowDown", "ArrowRight", "f");
  await player.expectRows(["###", "#2#", "##F"]);
  await photograph("keyboard");
  await player.press("ArrowUp", "Space", "c");
  await player.expectRows(["#10", "#21", "#1F"]);
  await player.press("ArrowDown", "ArrowLeft", "c");
  await player.expectText("status", "Victory");
  await player.expectRows(["F10", "121", "01F"]);
  await player.press("r");
  await player.expectRows(["###", "###", "###"]);
});

test("a hex game is won", async ({ player, photograph }) => {
  const rows = generate("--board", "hex4/10", "--seed", "1", "--start", "E5");
  await player.visit(layoutLink(rows));
  await player.open("E5");
  await player.flag(...cellsWith(rows, "*").slice(0, 3));
  await player.expectText("mines-left", "7");
  await photograph("hex-flags");
  for (const cell of cellsWith(rows, ".")) {
    if (await player.count(`[data-cell=${cell}][data-state=covered]`)) await player.open(cell);
  }
  await player.expectText("status", "Victory");
  expect(await player.count("[data-state=open]")).toBe(51);
  await photograph("hex-won");
});

test("a loss shows the mines and the wrong flag", async ({ player, photograph }) => {
  await player.visit(layoutLink(WALL));
  await player.open("A1");
  await player.flag("E1");
  await player.open("E2");
  await player.expectText("status", "Game Over: Loss");
  await player.expectRows(["0001X#", "0001!#", "0002##", "0001*#", "0001##"]);
  await photograph("lost");
});

test("a reload resumes the game, which can then be won", async ({ player }) => {
  await player.visit(layoutLink(WALL));
  await player.open("A1");
  await player.flag("E2");
  await player.expectText("moves", "2");
  await player.reload();
  await player.expectRows(WALL_OPENED.with(1, "0001F#"));
  await player.expectText("moves", "2");
  await player.open(...WALL_REST);
  await player.expectText("status", "Victory");
});

test("the start screen starts another board", async ({ player, photograph }) => {
  await player.visit("/");
  await photograph("first-page");
  await player.click("[data-testid=choose-board]");
  await player.expectOne("dialog[open] form");
  await photograph("start-screen");
  await player.click("dialog[open] button", "Expert");
  await player.expectText("mines-left", "99");
  expect(await player.count("dialog[open]")).toBe(0);
  expect(await player.count("[data-cell]")).toBe(480);
});

test("a worker deals the same no-guess 100x100 as the terminal", async ({ player, photograph }) => {
  const mines = cellsWith(generate("--board", "100x100/3000", "--no-guess", "--seed", "1", "--start", "AY51"), "*");
  await player.visit("/?board=100x100/3000&no_guess=1&seed=1");
  await player.open("AY51");
  await player.expectOne("[data-cell=AY51][data-state=open]");
  expect((await player.activity()).workerAnswers).toBe(1);
  await photograph("large");
  await player.open(mines.find((cell) => /^A[S-Z]5\d$/.test(cell))!);
  await player.expectText("status", "Game Over: Loss");
  // Only the cells near the view are on the page.
  const drawn = await player.names("");
  expect(await player.names(":is([data-state=mine], [data-state=exploded])")).toEqual(
    mines.filter((cell) => drawn.includes(cell)),
  );
});

test("a ranked game is won over the WebSocket, and the server has it", async ({ player, server, photograph }) => {
  await player.visit("/?board=beginner&no_guess=1&ranked=1");
  let [safe, moves] = [["E5"], 0];
  while (safe.length > 0) {
    await player.open(safe[0]!);
    await player.expectOne(`[data-cell=${safe[0]}][data-state=open]`);
    moves++;
    safe = solve("9x9/10", await player.rows()).safe;
  }
  await player.expectText("status", "Victory");
  expect((await player.activity()).socketReplies).toBeGreaterThan(0);
  await photograph("ranked-won");
  const replay = await player.run(() => document.querySelector("a[href^='/replay/']")!.getAttribute("href")!);
  expect(await new Client(server.url).view(replay.split("/")[2]!)).toMatchObject({ status: "won", moves });
});

test("a race is joined by its link and won, with a rival's bar and a podium", async ({
  driver,
  player,
  server,
  photograph,
}) => {
  const host = await Racer.host(server.url, "Ann");
  await driver.goto(`${server.url}/race/${host.race}`);
  await player.expectOne("input[name=nickname]:not([data-paused] *)");
  await player.run(() => {
    const field = document.querySelector<HTMLInputElement>("input[name=nickname]")!;
    field.value = "Bo";
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.form!.requestSubmit();
  });
  await player.expectOne(".standings [data-own]");
  await photograph("race-lobby");
  await host.start();
  await host.lose(await host.go());
  await player.visit(`/race/${host.race}`);
  await player.expectOne("[data-mark=start]");
  await player.expectOne(".bars [data-status=lost]");
  let safe = await player.names("[data-mark=start]");
  await photograph("race");
  while (safe.length > 0) {
    await player.open(safe[0]!);
    await player.expectOne(`[data-cell=${safe[0]}][data-state=open]`);
    safe = (await player.text("status")) === "Playing" ? solve("9x9/10", await player.rows()).safe : [];
  }
  await player.expectOne(".podium [data-place='1']");
  await photograph("race-podium");
  expect((await host.look()).players[0]).toMatchObject({ nickname: "Bo", status: "won" });
});
