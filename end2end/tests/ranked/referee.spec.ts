// The referee's WebSocket, as a browser speaks to it.
import { Client } from "../../support/api";
import { expect, test } from "../../support/test";

test("the socket answers each message in order, and closes on an oversized one", async ({ server, page, context }) => {
  const client = new Client(server.url);
  const { id } = await client.create();
  await client.lendTo(context);
  await page.goto("/help");
  const flag = (seq: number) => JSON.stringify({ seq, action: "flag", cell: "A1" });
  const converse = (messages: string[]) =>
    page.evaluate(
      ([url, ...messages]) =>
        new Promise<unknown[]>((done) => {
          const [socket, replies] = [new WebSocket(url!), [] as unknown[]];
          socket.onopen = () => messages.forEach((message) => socket.send(message));
          socket.onmessage = ({ data }) => replies.push(JSON.parse(data)) === messages.length && socket.close();
          socket.onclose = () => done(replies);
        }),
      [`${server.url.replace("http", "ws")}/api/v1/games/${id}/socket`, ...messages],
    );
  const [on, off] = ["F", "#"].map((value, seq) => ({ seq, changes: [{ cell: "A1", value }] }));
  const replies = await converse([flag(0), flag(0), "{", flag(5), flag(1)]);
  expect(replies).toMatchObject([on!, on!, { error: "bad_request" }, { error: "out_of_turn" }, off!]);
  expect(await converse([flag(2).padEnd(10_000)])).toEqual([]);
  expect((await client.view(id)).moves).toBe(2);
});
