import { describe, expect, it } from "vitest";
import { floorProblems } from "../../src/content/reader/read-dungeon.js";
import { generateFloor, reorient } from "../../src/engine/floor/generator.js";
import { indexOf, pointAt, waysFrom } from "../../src/engine/geometry.js";
import { Random } from "../../src/engine/random.js";
import { SHIPPED } from "./plain.js";

function reachableWithout(layout, barriers) {
  return waysFrom(pointAt(layout.indexOf("s")), (point) => !barriers.includes(layout[indexOf(point)])).length;
}

describe("generated floors", () => {
  it("pass the map reader, with nothing behind the door, the elite or the finish", () => {
    const random = Random.from("floors");
    const faulty = [];
    for (let made = 0; made < 500; made++) {
      const withBoss = made % 3 === 0;
      const layout = generateFloor(random, withBoss);
      const stock = [...layout.replace(/[n#?]/g, "")].sort().join("");
      const sound =
        floorProblems(layout).length === 0 &&
        stock === (withBoss ? "!bdfiimmps" : "!dfiimmmps") &&
        ["#d", "#!", "#f"].every((bars) => reachableWithout(layout, bars) === layout.replaceAll("#", "").length - 1);
      if (!sound) faulty.push(layout);
    }
    expect(faulty).toEqual([]);
  });
});

describe("turning and mirroring", () => {
  it("gives eight different floors that can all be finished", () => {
    for (const layout of SHIPPED.floors) {
      const turned = Array.from({ length: 8 }, (_, orientation) => reorient(layout, orientation));
      expect([new Set(turned).size, turned.flatMap(floorProblems)]).toEqual([8, []]);
    }
  });
});
