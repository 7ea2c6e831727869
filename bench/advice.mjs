// Times the adviser on the analysis page, as part of `browser.mjs`: a browser, a site and its binary in, percentiles
// out. The positions are all those of some Expert games in which nothing is safe.
import { execFileSync } from "node:child_process";

/** An Expert position that needs no guess. */
const SAFE_CORNER = { mines: 99, rows: ["0".padEnd(30, "#"), ...Array(15).fill("#".repeat(30))] };

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

/** Opens a cell of a game's `seen` rows, and says whether it was safe. A zero's neighbours are left to the solver. */
function open({ rows, seen }, name) {
  const [, letters, digits] = /([A-Z]+)(\d+)/.exec(name);
  const [x, y] = [[...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1, digits - 1];
  const around = rows.slice(Math.max(y - 1, 0), y + 2).map((row) => row.slice(Math.max(x - 1, 0), x + 2));
  seen[y][x] = around.join("").split("*").length - 1;
  return rows[y][x] !== "*";
}

function stuckPositions(binary, count) {
  const run = (command, lines = []) => {
    const options = { input: lines.map((line) => JSON.stringify(line)).join("\n"), env: {}, maxBuffer: 1 << 28 };
    return String(execFileSync(binary, command.split(" "), options))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  };
  let games = run(`generate --board 30x16/99 --start D4 --seed 1 --count ${count}`);
  games = games
    .map(({ rows }) => ({ rows, seen: rows.map((row) => [...row].fill("#")) }))
    .filter((game) => open(game, "D4"));
  const stuck = [];
  while (games.length > 0) {
    const positions = games.map(({ seen }) => ({ mines: 99, rows: seen.map((row) => row.join("")) }));
    const answers = run("solve --best", positions);
    games = games.filter((game, index) => {
      const { safe, best } = answers[index];
      if (best?.risk > 0) stuck.push(positions[index]);
      return best && [best.cell, ...safe].every((name) => open(game, name));
    });
  }
  return stuck;
}

/** Runs in the page: from pasting a position until its finding has `word` in it, and the longest gap in a timer. */
async function paste({ position, word }) {
  const finding = document.querySelector("[data-testid=finding]");
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", JSON.stringify(position));
  const [before, began] = [finding.textContent, performance.now()];
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  let [tick, block] = [began, 0];
  while (finding.textContent === before || !finding.textContent.includes(word)) {
    await new Promise((done) => setTimeout(done, 4));
    [tick, block] = [performance.now(), Math.max(block, performance.now() - tick)];
  }
  return { wait: tick - began, block };
}

export async function timeAdvice(browser, origin, binary, samples, report) {
  const [page, times] = [await browser.newPage(), []];
  await page.goto(`${origin}/analyse?board=30x16/99&position=${"z".repeat(18)}l`);
  await page.getByText("guess").waitFor();
  for (const position of stuckPositions(binary, samples * 20)) {
    // Two positions may get the same words, so others come between.
    await page.evaluate(paste, { position: SAFE_CORNER, word: "safe" });
    times.push(await page.evaluate(paste, { position, word: "guess" }));
  }
  for (const [name, key] of [
    ["Advice comes", "wait"],
    ["The page's longest block", "block"],
  ]) {
    const figures = [0.5, 0.95, 1].map((share) =>
      percentile(
        times.map((time) => time[key]),
        share,
      ).toFixed(0),
    );
    report(`${name}, ${times.length} positions`, `${figures.join(" / ")} ms, median / p95 / worst`);
  }
  await page.close();
}
