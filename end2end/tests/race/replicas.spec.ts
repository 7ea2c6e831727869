// A race across two replicas, as a watching page hears of it, and its time limit.
import { TINY, expectError } from "../../support/api";
import { psql } from "../../support/hosting";
import { Racer, expect, test } from "../../support/race";

test("racers on two replicas see each other, and the time limit ends what one has left", async ({
  database,
  page,
  startServer,
}) => {
  const options = { config: TINY, args: ["--database-url", database] };
  const [here, there] = await Promise.all([startServer(options), startServer(options)]);
  const ann = await Racer.host(here.url, "Ann", "intermediate");
  const bo = await Racer.join(there.url, ann.race, "Bo");
  const heard: string[] = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(String(payload))));
  await page.goto(`${there.url}/race/${ann.race}`);
  await expect.poll(() => heard.length).toBeGreaterThan(0);
  await ann.start();
  const [first, second] = [await ann.go(), await bo.go()];
  expect(second.start).toEqual(first.start);
  await expect.poll(() => heard.join()).toMatch(/"standings":\[\[[12],1,0\.\d*[1-9]/);
  await here.stop("SIGKILL");
  ann.url = there.url;
  await ann.win(first);
  await expect.poll(() => heard.join()).toContain('"nickname":"Ann","status":"won"');

  psql("UPDATE races SET clock = NULL, shared_ms = shared_ms - 8 * 60000", database);
  await expect.poll(() => heard.join()).toContain('"status":"finished"');
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Ann");
  await page.close();
  expect((await bo.look()).players.map((it) => [it.status, it.points])).toEqual([
    ["won", 2],
    ["stopped", 0],
  ]);
  expectError(await bo.move(second.id, 1, "flag", "A1"), 409, "game_over");
  expect((await ann.view(second.id)).record!.moves).toHaveLength(1);
});
