import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decode, encode } from "../../src/chat/controls.js";
import { page, viewOf } from "../../src/screens/actions.js";

const turn = (order, next = { view: "board" }) => ({ kind: "turn", runId: "run", revision: 7, order, next });

describe("control ids", () => {
  // These sit in old messages for good, so their form must never change.
  it.each([
    ["t|run|7|board|walk|x=2,y=5", turn({ verb: "walk", x: 2, y: 5 }), null],
    ["t|run|7|board|flee|", turn({ verb: "flee" }), null],
    [
      "t|run|7|talk.odo|say|person=odo,reply=stock",
      turn({ verb: "say", person: "odo", reply: "stock" }, { view: "talk", about: "odo" }),
      null,
    ],
    ["v|run|give.scroll-map", viewOf("run", "give", "scroll-map"), null],
    ["p|42|start|2", page("start", 2), "42"],
    ["p||help|fights", page("help", "fights"), null],
  ])("write and read %s", (id, action, owner) => {
    expect(encode(action, "42")).toBe(id);
    expect(decode(id)).toEqual({ action, owner });
  });

  it("fall back to the board for a view that this version lacks", () => {
    expect(decode("v|run|bestiary").action).toEqual(viewOf("run", "board"));
  });

  it.each([
    "",
    "x|run",
    "t|run|-1|board|flee|",
    "t|run|7|board|fly|",
    "t|run|7|board|walk|x=0,y=1",
    "t|run|7|board|join|",
  ])("read nothing in %j", (id) => {
    expect(decode(id)).toBeNull();
  });

  it("never throw, whatever is sent", () => {
    const piece = fc.constantFrom(..."tvp|=,.7", "|board|", "walk", "buy", "__proto__", "verb", "x=1", "t|run|7");
    const ids = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join(""));
    fc.assert(
      fc.property(ids, (id) => {
        expect(() => decode(id)).not.toThrow();
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
