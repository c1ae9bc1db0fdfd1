import { COMMANDS } from "../../commands/index.js";
import type { CommandSpec } from "../../src/chat/protocol.js";
import { specOf } from "../../src/chat/slash.js";
import { ACHIEVEMENTS } from "../../src/content/achievements.js";
import { type Calling, type Content, lookUp, type Species } from "../../src/engine/content.js";
import { SCORING } from "../../src/engine/score.js";
import { STATS } from "../../src/engine/sheet/character-sheet.js";
import { ENGLISH, type Name } from "../../src/locales/language.js";
import { ACTS } from "../../src/screens/acts.js";
import { abilityText, roleText } from "../../src/screens/words/abilities.js";
import { behaviourText } from "../../src/screens/words/behaviours.js";
import { strideText, tacticText } from "../../src/screens/words/creatures.js";
import { itemText, jobText } from "../../src/screens/words/gear.js";
import { nameAt, nameOf, personName } from "../../src/screens/words/names.js";

function table(title: string, intro: string, head: string[], rows: (string | number)[][]): string {
  const line = (cells: (string | number)[]) => `| ${cells.join(" | ")} |`;
  return [`## ${title}`, intro, [line(head), line(head.map(() => "---")), ...rows.map(line)].join("\n")]
    .filter(Boolean)
    .join("\n\n");
}

function named({ emoji }: { emoji: string }, name: Name): string {
  return `${emoji} ${name.text}`;
}

function needs({ needs, over }: Calling): string {
  return needs.length ? `${needs.map((stat) => ENGLISH.t(`stat.${stat}.short`)).join(", ")} over ${over}` : "nothing";
}

function commandRows(spec: CommandSpec, path = spec.name): string[][] {
  if (spec.subcommands.length) return spec.subcommands.flatMap((leaf) => commandRows(leaf, `${path} ${leaf.name}`));
  const options = spec.options.map(({ name, required }) => ` ${name}${required ? "" : "?"}`).join("");
  return [[`\`/${path}${options}\``, spec.description]];
}

/** `docs/reference.md`, from the content itself. */
export function reference(content: Content): string {
  const { perPoint } = content.tuning;
  const statEffects = {
    strength: `${perPoint.damage}% physical damage; each point also carries 1 weight`,
    dexterity: `${perPoint.damage}% ranged damage`,
    constitution: `${perPoint.armour}% less damage taken`,
    intelligence: `${perPoint.damage}% magical damage`,
    wisdom: `${perPoint.healing}% healing from rooms, kills and spells; more rooms give a hint`,
    charisma: `${perPoint.price}% better prices; some companions need it`,
  };
  const traits = (species: Species) =>
    [strideText(ENGLISH, species), behaviourText(ENGLISH, species)].filter(Boolean).join(", ") || "none";
  const sections = [
    "# Reference",
    "Generated from the game's content by `npm run docs`, and checked against it by a test. Damage and absorption are given for level 0; the [guide](guide.md) says how they grow.",
    table(
      "Commands",
      "A `?` marks an option that can be left out. A text option takes up to 100 characters.",
      ["Command", "Does"],
      COMMANDS.flatMap((command) => commandRows(specOf(command))),
    ),
    table(
      "Stats",
      "",
      ["Stat", "Each point above or below 10"],
      STATS.map((stat) => [ENGLISH.t(`stat.${stat}.name`), statEffects[stat]]),
    ),
    table(
      "Races",
      "",
      ["Race", "Trait", "Effect"],
      [...content.races].map(([id, race]) => [
        named(race, nameOf(ENGLISH, "race", id)),
        ENGLISH.lookUp(`race.${id}.trait`),
        behaviourText(ENGLISH, race),
      ]),
    ),
    table(
      "Roles",
      "",
      ["Role", "Needs", "Style", "Signature ability"],
      [...content.roles].map(([id, role]) => [
        named(role, nameOf(ENGLISH, "role", id)),
        needs(role),
        lookUp(content.abilities, role.signature).style,
        roleText(ENGLISH, role, content),
      ]),
    ),
    table(
      "Jobs",
      "",
      ["Job", "Needs", "Gives"],
      [...content.jobs].map(([id, job]) => [named(job, nameOf(ENGLISH, "job", id)), needs(job), jobText(ENGLISH, job)]),
    ),
    table(
      "Abilities",
      "Every hero has these. Magical ones share the fight's spell charges.",
      ["Ability", "Style", "Damage and effect"],
      [...content.abilities.values()]
        .filter(({ cost }) => cost !== "signature")
        .map((ability) => [
          named(ability, nameOf(ENGLISH, "ability", ability.id)),
          ability.style,
          abilityText(ENGLISH, ability),
        ]),
    ),
    table(
      "Items",
      "Prices are before Charisma.",
      ["Item", "Kind", "Weight", "Price", "Does"],
      [...content.items.values()].map((item) => [
        named(item, nameOf(ENGLISH, "item", item.id)),
        item.kind,
        item.weight,
        item.price ?? "none",
        itemText(ENGLISH, item),
      ]),
    ),
    table(
      "Boons",
      "They stack.",
      ["Boon", "Effect"],
      [...content.boons.values()].map((boon) => [named(boon, nameAt(ENGLISH, boon.ref)), behaviourText(ENGLISH, boon)]),
    ),
    table(
      "Monsters",
      "",
      ["Monster", "Lives in", "Traits"],
      [...content.species.values()]
        .filter(({ id }) => id !== content.warden)
        .map((monster) => [
          named(monster, nameAt(ENGLISH, monster.ref)),
          nameOf(ENGLISH, "act", ACTS[monster.act].id).text,
          traits(monster),
        ]),
    ),
    table(
      "Bosses",
      "",
      ["Boss", "Lives in", "Traits", "Pattern"],
      content.bosses.map((boss) => [
        named(boss, nameAt(ENGLISH, boss.ref)),
        nameOf(ENGLISH, "act", ACTS[boss.act].id).text,
        traits(boss),
        boss.pattern
          .map(
            ({ id, shape, traits }) =>
              `${nameOf(ENGLISH, "attack", id).text} (${shape}${traits ? `; calls a helper` : ""})`,
          )
          .join(", "),
      ]),
    ),
    table(
      "People",
      "",
      ["Person", "Trades", "Errand", "As a companion"],
      [...content.people.values()].map(({ wares, errand, companion, ...person }) => [
        `${named(person, personName(ENGLISH, person.id))} ${ENGLISH.lookUp(`person.${person.id}.title`)}`,
        wares ? "yes" : "",
        errand?.task ?? "",
        companion
          ? `${tacticText(ENGLISH, companion.tactic)}; ${companion.fee ? `${companion.fee} gold` : "free"}${companion.charisma ? `, Charisma ${companion.charisma}` : ""}`
          : "",
      ]),
    ),
    table(
      "Score",
      `Each tier above the first adds ${SCORING.tierBonus * 100}% to the total. Leaderboards rank by depth, then by score.`,
      ["For each", "Points"],
      [
        ["floor descended", SCORING.floor],
        ["kill", SCORING.kill],
        ["boss", SCORING.boss],
        ["gold found", 1],
        ["round fought", SCORING.round],
        ["win", SCORING.win],
      ],
    ),
    table(
      "Achievements",
      "",
      ["Achievement", "How"],
      ACHIEVEMENTS.map(({ id }) => [nameOf(ENGLISH, "achievement", id).text, ENGLISH.lookUp(`achievement.${id}.how`)]),
    ),
  ];
  return `${sections.join("\n\n")}\n`;
}
