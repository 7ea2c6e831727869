// `scripts/dev`, in a copy of the checkout's sources. A stand-in for cargo counts the builds, and gives the debug
// binary that is there already.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { otherBuild } from "../support/needs";
import { freePort } from "../support/server";
import { expect, test } from "../support/test";

const ROOT = resolve(import.meta.dirname, "../..");

test("a style shows with no compiling, Rust is compiled, and a failed build leaves the game up", async ({
  game,
  page,
  problems,
}, info) => {
  const artifact = JSON.stringify({ executable: resolve(otherBuild()) });
  const copy = (path = "") => info.outputPath("checkout", path);
  for (const path of ["scripts/dev", "build", "public", "src", "style"])
    cpSync(join(ROOT, path), copy(path), { recursive: true });
  for (const folder of ["bin", "crates", "locales"]) mkdirSync(copy(folder));
  writeFileSync(copy("bin/cargo"), `#!/bin/sh\necho >>builds\n[ ! -e broken ] && echo '${artifact}'\n`, {
    mode: 0o755,
  });
  // The copy lies below this package, which would have Node take the script for a module.
  writeFileSync(copy("package.json"), "{}");
  const builds = () => readFileSync(copy("builds"), "utf8").length;

  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}`;
  problems.allowOutageOf(url);
  // Until it reloads, a page may ask the restarted server for the last one's chunks.
  problems.allow(/status of 404.*\/assets\//);
  const isUp = () =>
    fetch(`${url}/healthz`).then(
      ({ ok }) => ok,
      () => false,
    );
  const env = { ...process.env, PATH: copy("bin") + delimiter + process.env.PATH };
  const dev = spawn(process.execPath, [copy("scripts/dev"), "--listen", address, "--data-dir", copy("data")], { env });
  const exited = once(dev, "exit");
  let said = "";
  dev.stderr.on("data", (text) => (said += text));
  try {
    await expect.poll(isUp).toBe(true);
    await game.visit(url);
    appendFileSync(copy("src/play/result.css"), "header { order: 7; }");
    await expect(page.locator("header")).toHaveCSS("order", "7");
    expect(builds()).toBe(1);
    await game.ready();

    writeFileSync(copy("broken"), "");
    appendFileSync(copy("src/app.rs"), "\n");
    await expect.poll(() => said).toContain("the build failed");
    expect(await isUp()).toBe(true);

    rmSync(copy("broken"));
    await Promise.all([page.waitForEvent("load"), appendFileSync(copy("src/app.rs"), "\n")]);
    expect(builds()).toBe(3);
    await game.ready();
  } finally {
    dev.kill("SIGINT");
    await exited;
  }
  expect(await isUp()).toBe(false);
});
