import { lookUp } from "../../engine/content.js";
import { Arena } from "../../engine/fight/arena.js";
import { abilitiesOf } from "../../engine/fight/hero.js";
import { potionsOf } from "../../engine/pack.js";
import { MAX_PARTY, partySize } from "../../engine/party.js";
import { scoreOf } from "../../engine/score.js";
import { STATS } from "../../engine/sheet/character-sheet.js";
import { buttons, type GameScreen, menus, page } from "../actions.js";
import { mapPicture } from "../pictures/pictures.js";
import { lines, small } from "../text.js";
import { abilityText, perkText, STAT_WORDS, TACTIC_WORDS } from "../words/things.js";
import { enemyAsText, heroAbilityText, heroAsText, usesText } from "./combatants.js";
import { abilityOptions } from "./fight-controls.js";
import { floorTitle, heroLine } from "./parts.js";
import { report } from "./report.js";
import { describedMap, letterMap } from "./rooms.js";
import type { Scene } from "./scene.js";

const MAP_KEY =
  "@ you · x hidden · s store · f stairs · m monster · i item · n nothing · # rock · d door · p person · b boss";

function mapText(scene: Scene): string {
  return scene.textMode ? describedMap(scene) : lines(letterMap(scene), small(MAP_KEY));
}

export function statusScreen(scene: Scene): GameScreen {
  const { hero, run, content, world } = scene;
  const { level, race, role, job, stats } = hero.sheet;
  const arena = world.fight && Arena.of(world);
  const boons = Object.entries(hero.boons).map(([id, count]) => {
    const { emoji, name, perks } = lookUp(content.boons, id);
    return `${scene.icon(emoji)}${name}${count > 1 ? ` ×${count}` : ""}: ${perkText(perks)}`;
  });
  const text = lines(
    heroLine(scene, hero),
    `Level ${level} ${race} ${role}, ${job}`,
    STATS.map((stat) => `${STAT_WORDS[stat].short} ${stats[stat]}`).join(" · "),
    `Gold: ${run.gold} · Potions: ${potionsOf(hero)} · Keys: ${run.keys}`,
    `Wielding: ${hero.wielded ? scene.item(hero.wielded).name : "bare hands"}${hero.worn ? ` · Wearing: ${scene.item(hero.worn).name}` : ""}`,
    ...boons,
    arena && lines(heroAsText(arena.hero(hero.seat)), ...arena.enemies.map(enemyAsText)),
    `**${floorTitle(scene)}** · Score ${scoreOf(run)}`,
    mapText(scene),
  );
  return { tone: scene.act.tone, text, rows: buttons(scene.back) };
}

export function mapScreen(scene: Scene): GameScreen {
  const text = lines(`**${floorTitle(scene)}**`, mapText(scene));
  return {
    tone: scene.act.tone,
    text,
    rows: buttons(scene.back),
    ...(!scene.textMode && { picture: mapPicture(scene.run, scene.content) }),
  };
}

export function abilitiesScreen(scene: Scene): GameScreen {
  const { world, content } = scene;
  const hero = world.fight && Arena.of(world).hero(scene.hero.seat);
  const described = abilitiesOf(scene.hero, content).map((ability) => {
    const limit = hero
      ? usesText(hero, ability)
      : { free: "", charge: " (a spell)", signature: " (signature)" }[ability.cost];
    return `${scene.icon(ability.emoji)}**${ability.name}**, ${ability.style}${limit}: ${hero ? heroAbilityText(scene, hero, ability) : abilityText(ability)}`;
  });
  const text = lines(
    "### Abilities",
    ...described,
    small(
      hero
        ? "Choosing one takes no turn."
        : "Level, stats, weapon and boons add to these. Spells and signatures come back each fight.",
    ),
  );
  return {
    tone: scene.act.tone,
    text,
    rows: [
      ...buttons(scene.back),
      ...menus("Choose an ability", hero ? abilityOptions(scene, hero, { view: "board" }) : []),
    ],
  };
}

export function partyScreen(scene: Scene): GameScreen {
  const { run, content, hero, viewing } = scene;
  const next = { view: "party" } as const;
  const companions = run.companions.map(({ id, health }) => ({ ...lookUp(content.allies, id), health }));
  const social = viewing.inServer && run.mode.kind !== "daily";
  const text = lines(
    `### Party: ${partySize(run)} of ${MAX_PARTY}`,
    ...run.heroes.map(
      (member, place) =>
        `${heroLine(scene, member)} · level ${member.sheet.level} ${member.sheet.role}${place === 0 && !scene.solo ? ", leader" : ""}`,
    ),
    ...companions.map(
      ({ emoji, name, health, tactic }) => `${scene.icon(emoji)}**${name}** ${health}% HP · ${TACTIC_WORDS[tactic]}`,
    ),
    report(scene, viewing.events ?? []),
    small(
      social
        ? "Bring a friend with `/party invite`, or have them press Ask to join on your board. Companions are met in the dungeon."
        : "Companions are met in the dungeon.",
    ),
  );
  const removable = run.heroes.filter(({ seat }) => !scene.refusal({ verb: "remove", member: seat }));
  const rows = [
    ...buttons(
      scene.back,
      social && { action: page("invitations"), label: "Requests", emoji: "📨" },
      !scene.solo && { action: scene.view("quit"), label: "Leave the party" },
    ),
    ...menus("Part ways with…", [
      ...companions.map(({ id, name, emoji }) => ({
        action: scene.turn({ verb: "dismiss", person: id }, next),
        label: `Dismiss ${name}`,
        emoji,
        description: "They wait in this room",
      })),
      ...removable
        .filter(({ seat }) => seat !== hero.seat)
        .map(({ seat, sheet }) => ({
          action: scene.turn({ verb: "remove", member: seat }),
          label: `Remove ${sheet.name}`,
        })),
    ]),
  ];
  return { tone: scene.act.tone, text, rows };
}
