// What the player sees when the server has lost the clock that was timing their game.
import { Client } from "../../support/api";
import { expect } from "../../support/hosting";
import { NETWORK_NOISE, begin, win } from "../../support/ranked";
import { anotherMachine, test } from "../../support/system";

test(
  "after a reboot the win sets no score, and the player is told",
  { tag: "@both" },
  async ({ game, page, context, startServer, problems }) => {
    problems.allow(...NETWORK_NOISE);
    const server = await startServer();
    const client = new Client(server.url);
    await client.signUp();
    await client.lendTo(context);
    await begin(game, `${server.url}/?board=beginner&no_guess=1&ranked=1`);
    await server.restart({ wrapper: anotherMachine() });
    await win(game);
    await expect(page.getByTestId("result").getByText("sets no score")).toBeInViewport({ ratio: 1 });
    await expect(game.button("Play again")).toBeInViewport({ ratio: 1 });
    expect(await client.ranked()).toEqual([]);
    await game.reload();
    await expect(page.getByTestId("result")).toContainText("sets no score");
  },
);
