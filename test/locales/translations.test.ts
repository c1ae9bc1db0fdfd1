import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { record, review } from "../../src/locales/review.mjs";
import { tagsIn } from "../../src/locales/sources.mjs";
import { scratchFolder } from "../cli/program.js";

it.each(tagsIn())("%s has no fault that `npm run translations` would name", (tag) => {
  expect(review(tag).faults).toEqual([]);
});

const ENGLISH = {
  "form.person": "third",
  hit: "You hit {enemy} {times, plural, one {once} other {# times}}.",
  heal: "{who_person, select, you {You heal} other {{who} heals}} {amount}.",
  mode: "Tips are {on, select, true {on} other {off}}. See `/settings`.",
  "role.bard.name": "Bard",
  "page.link.play": "Play",
  "page.paste.title": "Paste a dungeon",
  "command.play.about": "Play",
};

function shelf() {
  const root = scratchFolder();
  const write = (tag, messages) => {
    mkdirSync(join(root, tag), { recursive: true });
    writeFileSync(join(root, tag, "all.json"), JSON.stringify(messages));
  };
  write("en", ENGLISH);
  return { root, write };
}

function faultsIn(tag, messages) {
  const { root, write } = shelf();
  write(tag, messages);
  record(tag, [], root);
  return review(tag, root).faults;
}

describe("the translators' check", () => {
  it.each([
    ["ru", "hit", "{enemy} {times, plural, one {#} many {#} other {#}}", 'lacks the plural "few"'],
    ["ja", "hit", "{enemy} {times, plural, one {#} other {#}}", 'has no use for "one"'],
    ["fr", "hit", "{enemy} {times} l'{enemy} l'a", "has an apostrophe that swallows a placeholder; use ’"],
    ["de", "hit", "{enemy} {times} {villain}", "is given no {villain}"],
    ["de", "hit", "{enemy}", "leaves out {times}"],
    ["de", "hit", "{times} {enemy_dative}", "uses {enemy_dative}, but there is no form.dative"],
    ["de", "hello", "Hallo", "is no English key, nor a form that has a form.FORM rule"],
    ["de", "heal", "{who} heilt {amount}.", 'lacks the case "you" of {who_person}'],
    ["de", "mode", "{on, select, wahr {an} other {aus}} `/settings`", 'lacks the case "true" of {on}'],
    ["de", "mode", "{on, select, true {an} false {aus}} `/settings`", 'lacks the case "other" of {on}'],
    [
      "de",
      "mode",
      "{on, select, true {an} other {aus}} `/optionen`",
      "leaves out `/settings`, whose name stays English",
    ],
    ["de", "form.dative", "dem {name_dative}", "is made from itself"],
    ["de", "page.link.play", "x".repeat(81), "is at least 81 characters long, and Discord allows 80"],
    ["de", "page.paste.title", "x".repeat(46), "is at least 46 characters long, and Discord allows 45"],
    ["de", "command.play.about", "x".repeat(101), "is at least 101 characters long, and Discord allows 100"],
    [
      "de",
      "heal",
      "{who_person, select, you {Du} other {{who}}} {amount, plural, one {#} other {#}}",
      "formats {amount}, which may not be a plain number; write {amount} in place of #",
    ],
  ])("in %s, faults %s as %s", (tag, key, source, fault) => {
    expect(faultsIn(tag, { "form.person": "third", [key]: source })).toEqual([`${tag}/all.json: ${key} ${fault}`]);
  });

  it("leaves a language its own grammar", () => {
    expect(faultsIn("ja", { hit: "{enemy}に{times}回。", heal: "{who}は{amount}回復。" })).toEqual([]);
    expect(
      faultsIn("es", {
        "form.gender": "m",
        "form.definite": "{gender, select, f {la} other {el}} {name}",
        "role.bard.name": "Bardo",
        "role.bard.name.f": "Barda",
        "role.bard.name.f.definite": "la barda",
        hit: "{enemy_Definite}: {times, plural, one {una vez} other {# veces}}.",
      }),
    ).toEqual([]);
  });

  it("holds a translation stale from when its English changes until it is reworded or vouched for", () => {
    const { root, write } = shelf();
    const faults = () => review("de", root).faults;
    write("de", { "role.bard.name": "Barde", "page.link.play": "Spielen" });
    expect(faults()).toContain("de/all.json: role.bard.name has no fingerprint; run with --record");
    record("de", [], root);
    expect(review("de", root)).toMatchObject({ faults: [], missing: expect.arrayContaining(["de/all.json: hit"]) });

    write("en", { ...ENGLISH, "role.bard.name": "Skald", "page.link.play": "Play!" });
    record("de", [], root);
    expect(faults()).toEqual([
      'de/all.json: role.bard.name was translated before its English became "Skald"',
      'de/all.json: page.link.play was translated before its English became "Play!"',
    ]);
    write("de", { "role.bard.name": "Skalde", "page.link.play": "Spielen" });
    record("de", ["page.link.play"], root);
    expect(faults()).toEqual([]);
  });
});
