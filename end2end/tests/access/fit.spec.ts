// Walks every screen in several languages: no control overlaps another, no label is cut, and no text bypasses the
// catalogue. A new screen gets a line here. WALK names other languages to walk, and SCREENSHOTS a folder to fill.
import { Client, PASSWORD, TINY } from "../../support/api";
import { WALL, WALL_REST } from "../../support/boards";
import { faultsOf, faultsOfTranslation } from "../../support/fit";
import type { Game } from "../../support/game";
import { run } from "../../support/hosting";
import { PSEUDO, bypasses, message } from "../../support/languages";
import { history, upload } from "../../support/progress";
import { BOARD, Racer, expect, go, join, test } from "../../support/race";
import { begin, win } from "../../support/ranked";

test.use({ contextOptions: { reducedMotion: "reduce" } });
test.slow();

test("the check finds a control that lies over another, and a label that is cut", async ({ page }) => {
  await page.setContent(
    `<button style="position:absolute">One</button><button style="width:20px;padding:0">Intermediate</button>`,
  );
  const faults = (await faultsOf(page)).join();
  expect(faults).toContain('button "One" lies over button "Intermediate"');
  expect(faults).toContain('"Intermediate" is cut');
});

test("the check finds words that have bypassed the catalogue", async ({ page }) => {
  await page.setContent(
    `<style>i::after{content:"s"}</style><p title="Hint">Ĥíñţ C4 <bdi>Ann</bdi> <b>Undo</b><i></i></p>`,
  );
  expect(await bypasses(page)).toEqual(["Hint", "Undo", "s"]);
});

async function check({ page, language }: Game, screen: string): Promise<void> {
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  if (process.env.SCREENSHOTS) {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.waitForTimeout(400);
    const name = screen.replace(/\W+/g, "-").replace(/^-/, "");
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${language}/${name}.png`, fullPage: true });
  }
  const find = { en: faultsOf, [PSEUDO]: bypasses }[language] ?? faultsOfTranslation;
  expect.soft(await find(page), screen).toEqual([]);
}

// German and Russian have the longest words, and Arabic is mirrored.
for (const locale of process.env.WALK?.split(",") ?? ["en", PSEUDO, "de", "ru", "ar"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });
    walk();
  });
}

function walk(): void {
  test("new boards and their dialogs", async ({ game, page }) => {
    for (const board of ["classic", "intermediate&no_guess=1", "expert", "hard"]) {
      await game.visit(`/?board=${board}`);
      await expect(page.getByTestId("offer")).toBeVisible();
      await check(game, board);
    }
    await game.open("J10");
    await game.choose();
    await page.getByLabel(game.label("No guessing")).check();
    await check(game, "the start screen");
    await page.keyboard.press("Escape");
    await game.inSettings(() => check(game, "the settings"));
    await game.button("Language").click();
    await expect(page.locator("dialog [lang=de]")).toBeVisible();
    await check(game, "the languages");
  });

  test("a practice game, from a hint to its review", async ({ game, page }) => {
    await game.load(WALL);
    await game.turnOn("Speed panel");
    await game.open("A1");
    await game.button("Hint").click();
    await expect(page.getByTestId("hint")).toBeVisible();
    await check(game, "a hint");
    for (const part of ["the pointer", "the proof"]) {
      const before = await page.getByTestId("hint").innerText();
      await game.button("Hint").click();
      await expect(page.getByTestId("hint")).not.toHaveText(before, { useInnerText: true });
      await check(game, part);
    }
    await game.button("Pause").click();
    await check(game, "a pause");
    await game.button("Continue").click();
    await game.look();
    await game.open("E2");
    await expect(game.result).toContainText(/E\d|[A-D]\d/);
    await check(game, "a loss");
    await game.button("Undo").click();
    await game.look();
    await game.open(...WALL_REST);
    await game.button("More figures, and what they mean").click();
    await check(game, "the figures");
    await page.keyboard.press("Escape");
    await game.button("Review").click();
    await check(game, "the review");
    await game.button("Details").click();
    await check(game, "the details");
  });

  test("a long game on a broad board, in each skin", async ({ game, page }) => {
    await page.clock.install();
    await game.visit("/?board=expert&seed=1");
    await game.open("O8");
    await game.turnOn("Show tenths of a second");
    await page.clock.fastForward(3_000_000);
    while (await game.isPlaying()) await game.cells("covered").first().click();
    await expect(game.result).toBeVisible();
    await check(game, "a long loss");
    await game.inSettings((dialog) => dialog.getByRole("button", { name: game.words("Classic") }).click());
    await check(game, "a long loss in Classic");
  });

  test("Learn, Analyse and Progress", async ({ game, page }) => {
    await game.load(WALL);
    await game.open("A1", "E2");
    for (const path of ["/tutorial", "/learn/1-2-1", "/drills", "/puzzles", "/analyse"]) {
      await game.visit(path);
      await check(game, path);
    }
    await game.button("Open a file").click();
    await check(game, "opening a file");
    await page.goto("/learn");
    await expect(page.locator("main [href$=drills]")).not.toContainText(game.label(message("en", "learn-drills-gist")));
    await check(game, "/learn");
    await page.goto("/progress");
    await upload(page, history(20), game.words("Import"));
    const beginner = page.getByRole("option", { name: game.words("Beginner"), exact: true });
    await page.getByRole("combobox").selectOption(await beginner.textContent());
    await expect(game.button("More games")).toBeVisible();
    await check(game, "/progress");
  });

  test("a ranked win and the server's pages", async ({ game, page, startServer }) => {
    const server = await startServer({ config: TINY });
    await begin(game, `${server.url}/?board=beginner&no_guess=1&ranked=1`);
    await win(game, "5x5/4");
    await expect(game.result.locator(".claim")).toContainText("1");
    await check(game, "a ranked win");
    await page.goto(`${server.url}/account`);
    await page.getByText(game.words("Forgot your password?")).click();
    const signIn = page.getByRole("form", { name: game.words("Been here before") });
    await signIn.locator("[name=name]").fill("1");
    await signIn.locator("[name=password]").fill(PASSWORD);
    await signIn.getByRole("button").click();
    await game.button("Yes, they are mine").click({ trial: true });
    await check(game, "signing in");
    const client = new Client(server.url);
    await run(server.folder, "user", "promote", await client.signUp());
    const won = await client.win();
    await client.win(await client.begin({ daily: "hex" }));
    await client.lendTo(page.context());
    const profile = `/players/${(await client.standings()).own!.player}?public=1`;
    const pages = {
      help: "/help",
      daily: "/daily",
      "a past day": "/daily?day=2026-12-25",

      admin: "/admin",
      profile,
      scores: "/leaderboards?board=beginner&no_guess=true",
    };
    for (const [name, path] of Object.entries(pages)) {
      await page.goto(server.url + path);
      await expect(page.getByTestId("who")).toContainText("player");
      await check(game, name);
    }
    await game.visit(`${server.url}/?board=classic`);
    await expect(page.getByTestId("sync-offer")).toBeVisible();
    await check(game, "the offer of sync");
    await page.goto(`${server.url}/progress`);
    await game.button("Yes, add them to my account").click({ trial: true });
    await check(game, "whose games");
    await game.button("Yes, add them to my account").click();
    await expect(page.getByTestId("sync-status")).toHaveAttribute("data-sync", "synced");
    await page.goto(`${server.url}/account`);
    const recovery = page.getByRole("form", { name: game.words("Recovery code") });
    await recovery.locator("[name=password]").fill(PASSWORD);
    await recovery.getByRole("button").click({ trial: true });
    await check(game, "account");
    await recovery.getByRole("button").click();
    await game.button("I have saved it").click({ trial: true });
    await check(game, "a recovery code");
    await game.visit(`${server.url}/replay/${won.id}`);
    await check(game, "a replay");
  });

  test("a race, from opening it to the podium", async ({ game, page, site }) => {
    await page.goto(`${site.url}/race`);
    await expect(game.button("Open a race")).toBeVisible();
    await check(game, "opening a race");
    const host = await Racer.host(site.url, "Ann");
    await join(game, `${site.url}/race/${host.race}`, "Bo");
    await page.getByText(game.words("Invite others")).click();
    await check(game, "the lobby");
    await host.start();
    await go(game);
    await host.lose(await host.go());
    await check(game, "the race");
    await game.button("Standings").click();
    await check(game, "the standings");
    await page.keyboard.press("Escape");
    await game.look();
    await win(game, BOARD);
    await expect(page.getByRole("list", { name: game.words("Podium") })).toBeVisible();
    await check(game, "the podium");
  });

  test("the pages that say what went wrong", async ({ game, page, startServer, problems }) => {
    problems.allow(/status of 404/);
    const server = await startServer();
    for (const path of ["/nowhere", "/?board=0x0/0", "/analyse/replay", "/race/0000000000000000"]) {
      await page.goto(server.url + path);
      await expect(page.locator("main .primary")).toBeVisible();
      await check(game, path);
    }
    await game.visit(server.url);
    await game.preloaded();
    await server.stop();
    await game.goTo("Scores");
    await expect(page.getByRole("heading", { name: game.words("You need a connection") })).toBeVisible();
    await check(game, "no connection");
  });
}
