// The analysis board, replays from files, and what a review folds away for speed players.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { WALL, WALL_OPENED, WALL_REST } from "../support/boards";
import { FIFTY_FIFTY, RAWVF, drop } from "../support/files";
import { stored } from "../support/storage";
import { expect, test } from "../support/test";

const finding = (page: Page) => page.getByTestId("finding");
const figure = (page: Page, name: string) =>
  page
    .locator(".figure-list > div")
    .filter({ has: page.getByText(name, { exact: true }) })
    .locator("dd")
    .first();

test(
  "odds, the best guess and the address follow each stroke, and a clash is shown and undone",
  { tag: "@both" },
  async ({ game, page }) => {
    await game.visit("/analyze?board=3x2/1&position=f");
    await expect(finding(page)).toContainText("is the best guess");
    await game.look();
    await game.open("B1", "B2");
    await expect(page).toHaveURL("/analyse?board=3x2/1&position=a1b1a");
    await game.button("0").click();
    await game.open("A1");
    await expect(finding(page)).toContainText("A2 is safe, and best play wins 50% of the time.");
    await expect(game.cell("C1")).toHaveAttribute("data-risk", /^50/);
    await game.button("Next step").click();
    await expect(finding(page)).toContainText("The 0 at A1");

    await game.button("2").click();
    await game.open("B2");
    await expect(finding(page)).toHaveText("Impossible. The numbers at B1 and B2 clash.");
    expect(await game.names("[data-mark=clue]")).toEqual(["B1", "B2"]);
    await game.button("Undo").click();
    await game.button("Flag").click();
    await game.open("C2");
    await game.button("Why?").click();
    await game.open("C1");
    await expect(finding(page)).toContainText("C1 could be a mine: the risk is 50%");
    await game.reload();
    await game.expectRows(["01#", "#1F"]);
  },
);

test("hexagons are sized in a dialog and painted from the keyboard", async ({ game, page }) => {
  await game.visit("/analyse");
  await expect(finding(page)).toContainText("guess");
  await page.getByRole("button", { name: /^Size and mines/ }).click();
  await game.button("Hexagons").click();
  await page.getByLabel("Radius").fill("1");
  await page.getByLabel("Mines", { exact: true }).fill("3");
  await game.button("Set").click();
  await expect(game.cells("covered")).toHaveCount(7);
  await game.look();
  await game.cell("B1").focus();
  await page.keyboard.press("3");
  await expect(finding(page)).toContainText("is safe, and best play wins 100%");
  for (const [key, state] of [
    ["Delete", "covered"],
    ["u", "open"],
    ["f", "flagged"],
  ] as const) {
    await page.keyboard.press(key);
    await game.expectState("B1", state);
  }
});

test(
  "a dropped replay plays with its pointer, keeps its name as text, and counts for nothing",
  { tag: "@both" },
  async ({ game, page }) => {
    await game.visit("/analyse");
    await drop(page, RAWVF);
    await expect(page.getByTestId("verdict")).toContainText("Move 1 of 3: opened C1");
    await game.button("Next move").click();
    await expect(page.locator(".trail path")).toHaveAttribute("d", /2531 531 1281 1531 531 1531$/);
    await game.button("Watch").click();
    await expect(game.status).toHaveText("Victory");
    await game.button("Details").click();
    await expect(page.getByTestId("player")).toHaveText("<img src=x>");
    await expect(figure(page, "Left")).toHaveText("3");
    await page.reload();
    await expect(page.getByTestId("verdict")).toContainText("Move 3 of 3");
    await game.look();
    await game.button("Previous move").click();
    await expect(page.locator(".trail path")).toHaveAttribute("d", /2531 531 1281 1531 531 1531$/);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await expect(other.getByText("Open the file again")).toBeVisible();
    await other.close();
    await game.button("Try from here").click();
    await game.ready();
    await game.open("A2");
    await expect(game.status).toHaveText("Victory");
    await page.goto("/progress");
    await expect(page.getByTestId("games-played")).toHaveText("0");
    expect(await stored(page, "bests")).toBeNull();
  },
);

test("what does not open names the cause and changes nothing; a pasted board is played", async ({ game, page }) => {
  await game.visit(FIFTY_FIFTY);
  for (const [text, words] of [
    [RAWVF.slice(0, -5), "It is cut short."],
    ["%PDF-1.7", "This is not a Minesweeper"],
    ["0".repeat(9 << 20), "limit of 8 MB"],
  ] as const) {
    await drop(page, text);
    await expect(finding(page)).toContainText(words);
  }
  await game.expectRows(["01#", "01#"]);
  await game.button("Open a file").click();
  await page.getByRole("textbox").fill("9x9n10#12345");
  await game.button("Open the text").click();
  await expect(page.getByRole("alert")).toContainText("no mines yet");
  await page.keyboard.press("Escape");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "3x2:2,0,u80");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(game.cell("C1")).toHaveAttribute("data-mark", "start");
  await game.look();
  await game.open("C1", "A2");
  await expect(game.status).toHaveText("Victory");
  await page.goto("/analyse?board=3x2/1&position=01");
  await expect(finding(page)).toContainText("cut short");
  await page.goto("/analyse?b=0603&m=1008");
  await expect(game.cells("covered")).toHaveCount(18);
  await expect(game.status).toHaveText("Playing");
});

test(
  "a review's timeline leads to its moves, and its game comes back from a saved file",
  { tag: "@both" },
  async ({ game, page }) => {
    await game.load(WALL);
    await game.open("A1", "D1", ...WALL_REST);
    await game.button("Review").click();
    await expect(page.locator(".figure-list")).toHaveCount(0);
    await game.button("Details").click();
    await expect(figure(page, "Chords")).toHaveText("1");
    await game.button("A wasted move, move 2").click();
    await expect(page.getByTestId("verdict")).toContainText("Move 2 of 10");
    await game.button("Details").click();
    let downloads = 0;
    page.on("download", () => downloads++);
    const [download] = await Promise.all([page.waitForEvent("download"), game.button("Save as EVF").dblclick()]);
    await page.getByRole("link", { name: "Analyse this position" }).click();
    await game.expectRows(WALL_OPENED);
    await game.button("Open a file").click();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.button("Choose a file").click()]);
    await chooser.setFiles({
      name: "renamed.txt",
      mimeType: "text/plain",
      buffer: await readFile(await download.path()),
    });
    await expect(page.getByTestId("verdict")).toContainText("Move 2 of 10: chord on D1");
    await expect(page).toHaveURL("/analyse/replay");
    expect(downloads).toBe(1);
  },
);

test(
  "a saved game has its mode, its dates and a type, and one from a file keeps its own over a reload",
  { tag: "@both" },
  async ({ game, page }) => {
    const saved = async (name: string) => {
      const [download] = await Promise.all([page.waitForEvent("download"), game.button(name).click()]);
      return readFile(await download.path());
    };
    await page.addInitScript(() => {
      const addressOf = URL.createObjectURL.bind(URL);
      URL.createObjectURL = (blob) => {
        document.documentElement.setAttribute("data-blob-type", (blob as Blob).type);
        return addressOf(blob);
      };
    });
    await game.load(WALL);
    await game.open("A1", ...WALL_REST);
    await game.button("Review").click();
    await game.button("Details").click();
    await expect(figure(page, "Left")).toBeVisible();
    await game.look();
    const evf = await saved("Save as EVF");
    await expect(page.locator("html")).toHaveAttribute("data-blob-type", "application/octet-stream");
    // A known layout, which ended just now.
    expect(evf.readUInt16BE(8)).toBe(1);
    expect(Math.abs(Number(evf.readBigUInt64BE(26)) / 1000 - Date.now())).toBeLessThan(60_000);

    await game.visit("/analyse");
    await drop(page, `Mode: NoGuess\nTimestamp: 2026-01-01T10:00:00\n${RAWVF}`);
    await expect(page.getByTestId("verdict")).toContainText("Move 1 of 3");
    await page.reload();
    await expect(page.getByTestId("verdict")).toContainText("Move 1 of 3");
    await game.look();
    await game.button("Details").click();
    await expect(figure(page, "Left")).toBeVisible();
    await game.look();
    const rawvf = String(await saved("Save as RAWVF"));
    expect(rawvf).toContain("Timestamp: 1767261600.000000\nEndTimestamp: 1767261600.900000\nMode: NoGuess\n");
  },
);

test(
  "Odds and Review give the best guess, and say why it is not the safest",
  { tag: "@both" },
  async ({ game, page }) => {
    const why = "A3 is riskier than A4 (50% against 40%), but wins 30% of games to its 25%.";
    await game.load([".....", ".....", ".**.*", "**..."]);
    await game.open("A1");
    await game.button("Odds").click();
    await expect(page.getByTestId("hint")).toContainText(why);
    expect(await game.names("[data-mark=guess]")).toEqual(["A3"]);
    await game.button("Odds").click();
    await expect(page.locator("[data-mark=guess]")).toHaveCount(0);
    await game.open("A4");
    await expect(game.result).toContainText("though A3 was better");
    await game.button("Review").click();
    await game.button("Next move").click();
    await expect(page.getByTestId("verdict")).toContainText(why);
  },
);

test("copying the link says so, and leaves the finding", async ({ game, page }) => {
  await game.visit("/analyse");
  await expect(page.getByTestId("finding")).toContainText("guess");
  await game.button("Copy the link").click();
  await expect(page.locator(".toast")).toContainText("link");
  await expect(page.getByTestId("finding")).toContainText("guess");
});
