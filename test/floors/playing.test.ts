import { describe, expect, it } from "vitest";
import { shelfFor } from "../../src/engine/trade.js";
import { ENGLISH } from "../../src/locales/language.js";
import { openSoloTable } from "../e2e/solo/scenes.js";
import { faultsInEveryView } from "../screens/inspection.js";
import type { Scenario } from "../support/scenario.js";
import { atEvent, CONTENT, furnished, RELICS } from "./support.js";

/** East of the store: the Bank, the clue with a heavy find beside it, and the stairs. The hollow stone is under the clue. */
function corridor(): { game: Scenario; relic: string } {
  const heroes = [{ race: "elf", stats: { strength: 1 }, pack: ["mail"] }];
  const game = furnished("s ? n f", { gold: 200, keys: 1, heroes });
  const { floor } = game.run;
  game.world.roomAt({ x: 2, y: 1 }).event = { id: "bank", taken: [], over: false };
  game.world.roomAt({ x: 3, y: 1 }).items = ["carapace"];
  floor.secret = { at: { x: 3, y: 2 }, note: { x: 3, y: 1 }, clue: ["inner", 3], missed: [] };
  floor.ways = ["lampless", "overrun"].map((twist) => ({ twist, prize: { gold: 5 } }));
  return { game, relic: shelfFor(game.world, game.hero())[0]?.id ?? "" };
}

function explored(relic: string): object {
  return {
    depth: 2,
    floor: { way: { twist: "overrun" } },
    heroes: [{ relics: [relic], worn: "carapace", marks: { deposit: 1 } }],
    memory: ["story.ledger"],
  };
}

describe("a floor's store, event, heavy find, secret and stairs", () => {
  it("can all be had by pressing", async () => {
    const table = await openSoloTable({ content: CONTENT });
    const { game, relic } = corridor();
    const ann = await table.playerIn(game);
    const cell = (index: number) => ann.press(ann.screen.cells[index]);
    await ann.press("Shop");
    await ann.press(new RegExp(ENGLISH.lookUp(`relic.${relic}.name`)));
    await ann.press("Back");
    await cell(1);
    expect((await ann.press("Walk on")).cells).toHaveLength(25);
    await ann.press("The Bank");
    await ann.press("Make a deposit");
    await cell(2);
    await ann.press(/^Swap for/);
    expect((await cell(7)).text).toContain("The Steward's Ledger");
    expect((await cell(3)).text).toContain("Two ways down");
    await ann.press("Not yet");
    await ann.press("Descend");
    await ann.press("Descend: Overrun");
    expect(await table.runOf(ann)).toMatchObject(explored(relic));
  });

  it.each([false, true])("can all be had by typing, with text mode %s", async (textMode) => {
    const table = await openSoloTable({ content: CONTENT });
    const { game, relic } = corridor();
    const ann = await table.playerIn(game);
    await table.store.commit([{ op: "savePlayer", id: ann.id, changes: { textMode } }]);
    const choose = (option: string) => ann.slash("choose", { option });
    await ann.slash("buy", { item: ENGLISH.lookUp(`relic.${relic}.name`) });
    await ann.slash("move", { direction: "east" });
    await choose("deposit");
    await ann.slash("move", { direction: "east" });
    await choose("swap");
    await choose("Knock at [3, 2]");
    await ann.slash("move", { direction: "north" });
    await ann.slash("move", { direction: "east" });
    await choose("overrun");
    expect(await table.runOf(ann)).toMatchObject(explored(relic));
  });
});

it("brings a fragment that was found into the person's next run", async () => {
  const table = await openSoloTable({ content: CONTENT });
  const ann = await table.playerIn(corridor().game);
  for (const direction of ["east", "east"]) await ann.slash("move", { direction });
  await ann.press(ann.screen.cells[7]);
  await ann.slash("quit");
  expect((await ann.press("Quit the run")).text).toContain("1 of 9 fragments");
  await ann.press("Play again");
  expect(await table.runOf(ann)).toMatchObject({ revision: 0, memory: ["story.ledger"] });
});

it("draws every event within Discord's limits, alone and in a party", () => {
  const hero = { level: 30, pack: ["dagger", "jerkin", "potion", "nugget"], relics: RELICS.slice(0, 1) };
  for (const [place, id] of [...CONTENT.events.keys()].entries()) {
    const heroes = place % 4 ? [hero] : [hero, hero, hero, hero];
    expect(faultsInEveryView(atEvent(id, { heroes }).run), id).toEqual([]);
  }
});
