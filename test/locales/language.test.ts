import { describe, expect, it } from "vitest";
import { ENGLISH, Language, languagesOf } from "../../src/locales/language.js";
import { placeholdersOf } from "../../src/locales/sources.mjs";
import { characterWords } from "../../src/screens/words/identity.js";
import { sentences } from "../../src/screens/words/series.js";
import { catalogueOf, ENGLISH_SOURCES, englishWith, pseudoLanguage } from "../support/language.js";

const WORDS = {
  "test.falls": "{enemy_Definite} falls to {weapon_indefinite}, in {rounds, plural, one {# round} other {# rounds}}.",
  "test.rat": "rat",
  "test.grask": "Grask",
  "test.grask.Definite": "Grask",
};

describe("a language", () => {
  const language = englishWith(WORDS);
  const falls = (enemy, weapon, rounds) =>
    language.lookUp("test.falls", { enemy, weapon: language.noun(weapon), rounds });

  it("gives a name its forms by rule, by exception, or not at all for a plain string", () => {
    expect(falls(language.name("test.rat"), "axe", 1)).toBe("The rat falls to an axe, in 1 round.");
    expect(falls(language.name("test.grask"), "club", 2)).toBe("Grask falls to a club, in 2 rounds.");
    expect(falls("Ann {x}", "club", 2)).toBe("Ann {x} falls to a club, in 2 rounds.");
  });

  it("throws on a missing key or argument", () => {
    expect(() => language.lookUp("item.nothing.name")).toThrow("missing message item.nothing.name");
    expect(() => language.lookUp("constructor")).toThrow("missing message");
    expect(() => language.lookUp("test.falls", { enemy: "x", rounds: 1 })).toThrow("missing argument weapon");
  });

  it("puts a space between sentences, but not after a full-width stop", () => {
    expect([sentences("One.", "Two."), sentences("一。", "二！", "HP", "3")]).toEqual(["One. Two.", "一。二！HP 3"]);
  });

  it("lists in English with no comma before the last", () => {
    expect([ENGLISH.list(["a", "b", "c"]), ENGLISH.list(["a", "b"], "or")]).toEqual(["a, b and c", "a or b"]);
  });

  it("lets a translation ask for genders and cases that English never passes", () => {
    const german = new Language(
      catalogueOf(
        {
          "form.gender": "m",
          "form.accusative": "den {name}",
          "test.rat": "Ratte",
          "test.rat.gender": "f",
          "test.rat.accusative": "die Ratte",
          "test.hit": "Du triffst {enemy_accusative}. {enemy_gender, select, f {Sie} other {Er}} fällt.",
        },
        "de",
      ),
    );
    expect(german.lookUp("test.hit", { enemy: german.name("test.rat") })).toBe("Du triffst die Ratte. Sie fällt.");
    expect(german.lookUp("test.hit", { enemy: german.noun("Troll") })).toBe("Du triffst den Troll. Er fällt.");
    expect(german.list(["a", "b"])).toBe("a und b");
    expect(german.t("noun.several", { amount: 2, name: "Ratte" })).toBe("2 × Ratte");
  });
});

describe("a translation's forms", () => {
  const spanish = new Language(
    catalogueOf(
      {
        "form.gender": "m",
        "form.definite": "{gender, select, f {la} other {el}} {name}",
        "form.of": "{gender, select, f {de {name_definite}} other {del {name}}}",
        "role.wizard.name": "mago",
        "role.wizard.name.f": "maga",
        "role.bard.name": "bardo",
        "hero.you": "tú",
      },
      "es",
    ),
  );

  it("follow a name's gender, build on each other and take a capital", () => {
    const forms = (name) => ["definite", "Definite", "of"].map((form) => name.form(form));
    expect(forms(spanish.name("role.wizard.name", "m"))).toEqual(["el mago", "El mago", "del mago"]);
    expect(forms(spanish.name("role.wizard.name", "f"))).toEqual(["la maga", "La maga", "de la maga"]);
    expect(forms(spanish.name("role.bard.name", "f"))).toEqual(["el bardo", "El bardo", "del bardo"]);
  });

  it("reach a hero's screens", () => {
    const sheet = { name: "Ana", level: 1, race: "elf", role: "wizard", job: "miner" };
    const roles = ["F", "M", "O", "Z"].map((gender) => characterWords(spanish, { ...sheet, gender }).role.text);
    expect(roles).toEqual(["maga", "mago", "mago", "mago"]);
  });

  it("never borrow an exception from English", () => {
    expect(spanish.properName("hero.you").form("Definite")).toBe("Tú");
  });

  it("don't double an article that an author's name brings", () => {
    const said = ["The Rat King", "Theropod"].map((name) => ENGLISH.noun(name).form("definite"));
    expect(said).toEqual(["The Rat King", "the Theropod"]);
  });
});

describe("languages", () => {
  it("load once, when first asked for, by the nearest locale", async () => {
    const loads = [];
    const loader = (tag) => async () => {
      loads.push(tag);
      return catalogueOf({}, tag);
    };
    const languages = languagesOf({ es: loader("es"), "pt-BR": loader("pt-BR"), ru: loader("ru") });
    const tags = [];
    for (const locale of ["es-419", "es-ES", "pt-BR", "ko", "en-US", undefined])
      tags.push((await languages(locale)).tag);
    expect(tags).toEqual(["es", "es", "pt-BR", "en", "en", "en"]);
    expect(loads).toEqual(["es", "pt-BR"]);
  });
});

describe("the pseudo-language", () => {
  it("leaves no English letter in any message", () => {
    const pseudo = pseudoLanguage(WORDS);
    for (const [key, source] of Object.entries({ ...ENGLISH_SOURCES, ...WORDS })) {
      const args = Object.fromEntries(placeholdersOf(source).map((placeholder) => [placeholder.split("_")[0], 2]));
      expect(pseudo.lookUp(key, args), key).not.toMatch(/[a-z]/i);
    }
    expect(pseudo.list(["1", "2"])).not.toMatch(/[a-z]/i);
  });
});
