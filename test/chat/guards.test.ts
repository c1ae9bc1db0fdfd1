import { describe, expect, it } from "vitest";
import { ownerGuard, rateGuard } from "../../src/chat/guards.js";

const from = (id, kind = "press") => ({ caller: { id }, input: { kind } });

function passes(guard, request, control = null) {
  try {
    guard(request, control);
    return true;
  } catch {
    return false;
  }
}

const admitted = (guard, request) => Array.from({ length: 50 }).filter(() => passes(guard, request)).length;

describe("the rate guard", () => {
  it("lets each person burst for two seconds' worth, then holds them to the rate", () => {
    let now = 0;
    const guard = rateGuard(3, () => now);
    expect([admitted(guard, from("ann")), admitted(guard, from("bob"))]).toEqual([6, 6]);
    now += 1000;
    expect(admitted(guard, from("ann"))).toBe(3);
    now += 3_600_000;
    expect(admitted(guard, from("ann"))).toBe(6);
  });

  it("takes nothing from a person when the clock is set back", () => {
    let now = 60_000;
    const guard = rateGuard(3, () => now);
    guard(from("ann"), null);
    now = 0;
    expect(admitted(guard, from("ann"))).toBe(5);
  });

  it("admits one request at a rate below one a second", () => {
    expect(
      admitted(
        rateGuard(0.1, () => 0),
        from("ann"),
      ),
    ).toBe(1);
  });

  it("ignores suggestions, and everything at a rate of 0", () => {
    expect(
      admitted(
        rateGuard(1, () => 0),
        from("ann", "suggest"),
      ),
    ).toBe(50);
    expect(
      admitted(
        rateGuard(0, () => 0),
        from("ann"),
      ),
    ).toBe(50);
  });
});

it("the owner guard stops only a control that belongs to someone else", () => {
  const controls = [null, { owner: null }, { owner: "ann" }, { owner: "bob" }];
  expect(controls.map((control) => passes(ownerGuard, from("ann"), control))).toEqual([true, true, true, false]);
});
