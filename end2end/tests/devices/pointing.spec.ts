// Trackpads, pens and VoiceOver, simulated: the events that their browsers are reported to send, in order.
import { WALL, WALL_OPENED } from "../../support/boards";
import type { Game } from "../../support/game";
import { expect, test } from "../../support/test";

type Init = Record<string, string | number | boolean>;
/** An event's type, what sets it apart, and the cell that it is on and aimed at if that is not E3. */
type Step = [type: string, init?: Init, cell?: string];

/** An event has the time at which it is made, so all are made at once and no slow machine can part them. */
async function send(game: Game, common: Init, steps: Step[]) {
  const aimed = [];
  for (const [type, init, name = "E3"] of steps) {
    const { x, y } = await game.centre(name);
    aimed.push({
      type,
      name,
      init: {
        bubbles: true,
        cancelable: true,
        isPrimary: true,
        pointerId: 1,
        clientX: x,
        clientY: y,
        ...common,
        ...init,
      },
    });
  }
  await game.page.evaluate(async (all) => {
    const events = all.map(({ type, name, init }) => ({ name, event: new PointerEvent(type, init) }));
    for (const { name, event } of events) {
      document.querySelector(`[data-cell="${name}"]`)!.dispatchEvent(event);
      await new Promise((done) => setTimeout(done));
    }
  }, aimed);
}

const MOUSE = { pointerType: "mouse" };
const ROWS: [what: string, common: Init, steps: Step[], state: "open" | "flagged"][] = [
  ["tap-to-click on a Mac", MOUSE, [["pointerdown"], ["pointerup"], ["click", { detail: 1 }]], "open"],
  ["a two-finger tap there", { ...MOUSE, button: 2 }, [["pointerdown"], ["contextmenu"], ["pointerup"]], "flagged"],
  [
    "Ctrl+click in Firefox there",
    { ...MOUSE, button: 2, ctrlKey: true },
    [["pointerdown", { buttons: 1 }], ["contextmenu", { buttons: 1 }], ["pointerup"]],
    "flagged",
  ],
  ["the same with no pointerdown", { ...MOUSE, button: 2, ctrlKey: true }, [["contextmenu"], ["pointerup"]], "flagged"],
  [
    "Ctrl+click in Safari",
    { ...MOUSE, ctrlKey: true },
    [["pointerdown", { buttons: 1 }], ["contextmenu"], ["pointerup"], ["click", { detail: 1 }]],
    "flagged",
  ],
  [
    "a pen's barrel button on Windows",
    { pointerType: "pen", button: 2 },
    [["pointerdown", { buttons: 2 }], ["pointerup"], ["contextmenu"]],
    "flagged",
  ],
  [
    "VoiceOver's double tap, with its pointer events on another cell",
    { pointerType: "touch", width: 0, height: 0 },
    [
      ["pointerdown", { buttons: 1 }, "E2"],
      ["pointerup", {}, "E2"],
      ["click", { detail: 1 }],
    ],
    "open",
  ],
];

test.beforeEach(({ game }) => game.load(WALL));

for (const [what, common, steps, state] of ROWS) {
  test(`${what} makes one move`, async ({ game }) => {
    await send(game, common, steps);
    await game.settle();
    await game.expectState("E3", state);
    expect(await game.names(":is([data-pressed], :not([data-state=covered]))")).toEqual(["E3"]);
    await expect(game.moves).toHaveText("1");
  });
}

test("Shift+click flags a covered cell, takes the flag off, and chords a number", async ({ game }) => {
  await game.open("A1");
  for (const name of ["E4", "E4", "E2", "D1"]) await game.cell(name).click({ modifiers: ["Shift"] });
  await game.expectRows(WALL_OPENED.with(0, "00011#").with(1, "0001F#"));
  await expect(game.moves).toHaveText("5");
});
