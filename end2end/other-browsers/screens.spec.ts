// The screens beyond a game, each taken as far as one thing that shows it works.
import { expect } from "@playwright/test";
import { Client, PASSWORD } from "../support/api";
import { WALL } from "../support/boards";
import { run } from "../support/hosting";
import { layoutLink } from "../support/layout";
import { test } from "./test";

test("a loss is reviewed, counted in Progress and drilled, and a position is analysed", async ({
  driver,
  player,
  server,
  photograph,
}) => {
  await player.visit(layoutLink(WALL));
  await player.open("A1", "E2");
  await player.expectOne("[data-testid=result]");
  await player.click("main button", "Review");
  await player.expectOne("[data-testid=verdict]");
  await photograph("review");
  await driver.goto(`${server.url}/progress`);
  await player.expectText("games-played", "1");
  await photograph("progress");
  await player.visit("/drills");
  await player.open("E4");
  await expect.poll(() => player.text("reply")).toContain("has to be a mine");
  await photograph("drill");
  await player.visit("/tutorial");
  await player.open("A1");
  await player.expectOne("[data-cell=A1][data-state=open]");
  await photograph("tutorial");
  await player.visit("/analyse");
  await expect.poll(() => player.text("finding")).toContain("guess");
  await photograph("analyse");
});

test("an administrator signs in, and finds a win on the server's pages", async ({
  driver,
  player,
  server,
  photograph,
}) => {
  const client = new Client(server.url);
  await run(server.folder, "user", "promote", await client.signUp("Ann"));
  const { id } = await client.win();
  await driver.goto(`${server.url}/account`);
  await player.expectOne("[name=recovery_code]");
  await photograph("account");
  const signIn = (name: string, password: string) => {
    const form = [...document.forms].find((found) => found.textContent?.includes("Been here before"))!;
    form.querySelector<HTMLInputElement>("[name=name]")!.value = name;
    form.querySelector<HTMLInputElement>("[name=password]")!.value = password;
    setTimeout(() => form.requestSubmit(), 100);
  };
  await player.run(signIn, "Ann", PASSWORD);
  await player.expectOne("a[href='/admin']");
  const profile = `/players/${(await client.standings()).own!.player}?public=1`;
  for (const [name, path] of Object.entries({
    admin: "/admin",
    profile,
    leaderboard: "/leaderboards?board=beginner&no_guess=true",
  })) {
    await driver.goto(server.url + path);
    await expect.poll(() => player.count(`a[href^='/replay/${id}']`), name).toBeGreaterThan(0);
    await photograph(name);
  }
  await player.visit(`/replay/${id}`);
  await player.expectOne("[data-testid=verdict]");
});
