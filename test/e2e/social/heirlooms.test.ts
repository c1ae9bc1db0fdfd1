import { expect, it } from "vitest";
import { arena } from "../../engine/plain.js";
import { controlFor } from "../table.js";
import { join, leave, openParty, setScene } from "./company.js";

it("an heirloom won alone outlasts going home from a friend's run that was left and rejoined", async () => {
  const { table, store, people } = await openParty(2);
  const [ann, bob] = people;
  const heirloom = async (person) => (await store.profile(person.id)).characters[0].heirloom;
  await leave(bob);
  await store.commit([
    { op: "offerHeirloom", id: (await store.profile(bob.id)).characters[0].id, heirloom: "halberd" },
  ]);
  await join(ann, bob);
  const heroes = [{ pack: ["dagger"] }, { pack: ["dagger"] }];
  await ann.pressCell(
    1,
    0,
    await setScene(table, ann, arena("@ B \n 1 .", { depth: 3, enemies: [{ hp: 1 }], heroes })),
  );
  for (const person of people) {
    const asking = await person.press(/home/i, await person.slash("play"));
    await person.press(controlFor(asking, { verb: "home" }), asking);
  }
  expect([await heirloom(ann), await heirloom(bob)]).toEqual(["dagger", "halberd"]);
});
