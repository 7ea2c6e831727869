// A race among people who read different languages.
import { Game } from "../../support/game";
import { message } from "../../support/languages";
import { BOARD, Racer, expect, go, join, test } from "../../support/race";
import { answered, win } from "../../support/ranked";

test("a racer changes language in mid-round, and a name stays text that turns no sentence", async ({
  game,
  page,
  site,
}) => {
  const name = "<i>علي</i>";
  const host = await Racer.host(site.url, name);
  await join(game, `${site.url}/race/${host.race}`, "Bo");
  await expect(page.locator("main")).toContainText(new RegExp(`for \u2068${name}\u2069 to`));
  await host.start();
  await go(game);
  await answered(game);
  const rows = await game.rows();

  await game.button("Language").click();
  await game.button("Deutsch").click();
  await expect(game.status).toHaveText(message("de", "status-playing"));
  const german = new Game(page, "de");
  await german.expectRows(rows);
  await german.look();
  await win(german, BOARD);
});
