import { uniq } from "es-toolkit";
import { COMMANDS } from "../../commands/index.js";
import type { CommandSpec } from "../../src/chat/protocol.js";
import { specOf } from "../../src/chat/slash.js";
import { ACHIEVEMENTS } from "../../src/content/achievements.js";
import { type Attack, type Calling, type Content, lookUp, type Species, type Thing } from "../../src/engine/content.js";
import { SCORING } from "../../src/engine/score.js";
import { STATS } from "../../src/engine/sheet/character-sheet.js";
import { ENGLISH, type Name } from "../../src/locales/language.js";
import { ACTS } from "../../src/screens/acts.js";
import { abilityText } from "../../src/screens/words/abilities.js";
import { behaviourText, generalRule } from "../../src/screens/words/behaviours.js";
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

function titled(thing: Pick<Thing, "emoji" | "ref">): string {
  return named(thing, nameAt(ENGLISH, thing.ref));
}

function names(kind: string, ids: readonly string[]): string {
  return ids.map((id) => nameAt(ENGLISH, `${kind}.${id}`).text).join(", ");
}

function actName(act: number): string {
  return nameOf(ENGLISH, "act", ACTS[act].id).text;
}

function rules(title: string, intro: string, kind: string, things: Iterable<Thing>): string {
  return table(
    title,
    intro,
    [kind, "Effect"],
    [...things].map((thing) => [titled(thing), behaviourText(ENGLISH, thing)]),
  );
}

function pattern(attacks: readonly Attack[]): string {
  const told = (attack: Attack) => [attack.shape, behaviourText(ENGLISH, attack)].filter(Boolean).join("; ");
  return attacks.map((attack) => `${nameAt(ENGLISH, attack.ref).text} (${told(attack)})`).join(", ");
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
  const twists = (ids: readonly string[]) => ids.map((id) => lookUp(content.twists, id));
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
      "An alternative, once unlocked, can take the place of the role's second ability.",
      ["Role", "On the board", "Needs", "Own abilities", "Alternative", "Signature", "Also has"],
      [...content.roles].map(([id, role]) => [
        named(role, nameOf(ENGLISH, "role", id)),
        role.symbol,
        needs(role),
        ...[role.abilities, [role.alternative], [role.signature], role.commons].map((ids) => names("ability", ids)),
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
      "Damage is for bare hands and stats of 10. Those that cost a charge share the fight's charges.",
      ["Ability", "Style", "Cost", "Damage and effect"],
      [...content.abilities.values()].map((ability) => [
        titled(ability),
        ability.style,
        ability.cost,
        abilityText(ENGLISH, ability),
      ]),
    ),
    table(
      "Upgrades",
      "Each of the first two bosses offers a choice of two.",
      ["Role", "Boss", "Upgrade", "Effect"],
      [...content.roles.values()].flatMap((role) =>
        role.upgrades.flatMap((ids, place) =>
          ids
            .map((id) => lookUp(content.upgrades, id))
            .map((upgrade) => [
              nameAt(ENGLISH, role.ref).text,
              place + 1,
              nameAt(ENGLISH, upgrade.ref).text,
              behaviourText(ENGLISH, upgrade),
            ]),
        ),
      ),
    ),
    table(
      "Relics",
      "Holding one makes others of its build turn up more. Some must be unlocked.",
      ["Relic", "Build", "Effect"],
      [...content.relics.values()].map((relic) => [
        titled(relic),
        names("build", [relic.build]),
        behaviourText(ENGLISH, relic),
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
    rules(
      "Boons",
      "They stack.",
      "Boon",
      [...content.boons.values()].filter(({ retired }) => !retired),
    ),
    table(
      "Monsters",
      "Any of the listed ones may be a Warrior, a Wizard or a Ranger. The rest are brought in by others.",
      ["Monster", "Lives in", "Rule", "Attacks"],
      [...content.species.values()].map((monster) => [
        titled(monster),
        monster.frame || monster.id === content.warden ? "any act" : actName(monster.act),
        traits(monster),
        names("attack", uniq(Object.values(monster.attacks ?? {}).flatMap((attacks) => attacks.map(({ id }) => id)))),
      ]),
    ),
    rules("Elites", "A modifier goes on any species.", "Modifier", content.elites.values()),
    table(
      "Bosses",
      "The seed chooses one of each act's. A phase begins between rounds, once the boss is down to that share of its HP.",
      ["Boss", "Lives in", "Phase", "Pattern"],
      content.bosses.flatMap((boss) => [
        [`${titled(boss)}: ${traits(boss)}`, actName(boss.act), "", pattern(boss.pattern)],
        ...(boss.phases ?? []).map((phase) => [
          "",
          "",
          `${nameAt(ENGLISH, phase.ref).text}, at ${phase.below}%`,
          pattern(phase.pattern),
        ]),
      ]),
    ),
    table(
      "Objectives",
      "",
      ["Objective", "Rule"],
      [...content.objectives.values()].map((objective) => [
        titled(objective),
        ENGLISH.lookUp(`${objective.ref}.rule`, { ...objective.numbers }),
      ]),
    ),
    table(
      "Terrain",
      `N depends on the floor and the party's level. The party takes ${content.tuning.hazardShare}% of it.`,
      ["Terrain", "Lies in", "Rule"],
      [...content.terrain.values()].map((terrain) => [
        titled(terrain),
        terrain.natural ? actName(terrain.natural.act) : "",
        generalRule(ENGLISH, terrain),
      ]),
    ),
    table(
      "Statuses",
      "N depends on the source, the floor and the party's level.",
      ["Status", "Rule"],
      [...content.statuses.values()].map((status) => [titled(status), generalRule(ENGLISH, status)]),
    ),
    table(
      "Tiers",
      "Each has the rules of those below it too.",
      ["Tier", "Rule", "Effect"],
      twists(content.tierTwists).map((twist, place) => [place + 2, titled(twist), behaviourText(ENGLISH, twist)]),
    ),
    rules("Daily rules", "", "Rule", twists(content.dailyTwists)),
    rules("Floor twists", "Each way down has one.", "Twist", content.floorTwists.values()),
    table(
      "Events",
      "",
      ["Event", "Offers"],
      [...content.events.values()].map((event) => [titled(event), ENGLISH.lookUp(`${event.ref}.rule`)]),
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
