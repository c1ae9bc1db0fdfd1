import { lookUp } from "../../engine/content.js";
import { potionsOf } from "../../engine/pack.js";
import { MAX_PARTY, partySize } from "../../engine/party.js";
import { scoreOf } from "../../engine/score.js";
import { STATS } from "../../engine/sheet/character-sheet.js";
import { buttons, type GameScreen, menus, page } from "../actions.js";
import { markLines } from "../floor/effects.js";
import { mapPicture } from "../pictures/pictures.js";
import { lines, small } from "../text.js";
import { tacticText } from "../words/creatures.js";
import { callings } from "../words/identity.js";
import { personName } from "../words/names.js";
import { dotted } from "../words/series.js";
import { enemyAsText, heroAbilityText, heroAsText, usesText } from "./combatants.js";
import { abilityOptions } from "./fight-controls.js";
import { prizePassages, twistLines } from "./holdings.js";
import { fitted, lengthOf, MESSAGE_ROOM, type Passage } from "./layout.js";
import { floorTitle, heroLine } from "./parts.js";
import { report } from "./report.js";
import type { Scene } from "./scene.js";

export function statusScreen(scene: Scene): GameScreen {
  const { t, language, hero, run, world } = scene;
  const { level, stats } = hero.sheet;
  const arena = world.fight && scene.arena;
  const character = lines(
    heroLine(scene, hero),
    t("page.status.character", { level, ...callings(language, hero.sheet) }),
    dotted(...STATS.map((stat) => `${t(`stat.${stat}.short`)} ${stats[stat]}`)),
    t("page.status.purse", { gold: run.gold, potions: potionsOf(hero), keys: run.keys }),
    dotted(
      hero.wielded ? t("page.status.wielding", { item: scene.itemName(hero.wielded) }) : t("page.status.unarmed"),
      hero.worn && t("page.status.wearing", { item: scene.itemName(hero.worn) }),
    ),
  );
  const surroundings = lines(
    arena &&
      lines(heroAsText(scene, arena.hero(hero.seat)), ...arena.enemies.map((enemy) => enemyAsText(scene, enemy))),
    dotted(`**${floorTitle(scene)}**`, t("run.score", { score: scoreOf(run) })),
  );
  const passages: Passage[] = [
    { brief: character },
    ...prizePassages(scene),
    { brief: lines(...markLines(scene, hero), surroundings) },
    { brief: "", fuller: [() => twistLines(scene)], rank: -1 },
    { brief: scene.presentation.map(scene) },
  ];
  const text = lines(...fitted(passages, MESSAGE_ROOM, lengthOf));
  return { tone: scene.act.tone, text, rows: buttons(scene.back) };
}

export function mapScreen(scene: Scene): GameScreen {
  const text = lines(`**${floorTitle(scene)}**`, scene.presentation.map(scene));
  return {
    tone: scene.act.tone,
    text,
    rows: buttons(scene.back),
    ...(scene.presentation.showsPictures && { picture: mapPicture(scene.language, scene.run, scene.content) }),
  };
}

export function abilitiesScreen(scene: Scene): GameScreen {
  const { t } = scene;
  const { fight } = scene.world;
  const hero = scene.arena.hero(scene.hero.seat);
  const described = hero.abilities.map((ability) => {
    const line = t("page.status.abilities.line", {
      ability: scene.abilityName(ability.id),
      style: ability.style,
      uses: fight ? usesText(scene, hero, ability) : t("page.status.abilities.cost", { cost: ability.cost }),
      does: heroAbilityText(scene, hero, ability),
    });
    return scene.icon(ability.emoji) + line;
  });
  const text = lines(
    `### ${t("page.status.abilities.title")}`,
    ...described,
    small(t(fight ? "page.status.abilities.in-fight" : "page.status.abilities.note")),
  );
  return {
    tone: scene.act.tone,
    text,
    rows: [
      ...buttons(scene.back),
      ...menus(
        scene.language,
        t("page.status.abilities.menu"),
        fight ? abilityOptions(scene, hero, { view: "board" }) : [],
      ),
    ],
  };
}

export function partyScreen(scene: Scene): GameScreen {
  const { t, language, run, content, hero, viewing } = scene;
  const next = { view: "party" } as const;
  const companions = run.companions.map(({ id, health }) => ({
    ...lookUp(content.allies, id),
    name: personName(language, id),
    health,
  }));
  const social = viewing.inServer && !scene.world.mode.solo;
  const text = lines(
    `### ${t("page.status.party.title", { size: partySize(run), most: MAX_PARTY })}`,
    ...run.heroes.map((member, place) => {
      const key = place === 0 && !scene.solo ? "page.status.party.leader" : "page.status.party.member";
      return dotted(
        heroLine(scene, member),
        t(key, { level: member.sheet.level, ...callings(language, member.sheet) }),
      );
    }),
    ...companions.map(({ emoji, name, health, tactic }) =>
      dotted(
        scene.icon(emoji) + t("run.companion-health", { name: `**${name.text}**`, health }),
        tacticText(language, tactic),
      ),
    ),
    report(scene, viewing.events ?? []),
    small(social ? t("page.status.party.invite", { command: "/party invite" }) : t("page.status.party.note")),
  );
  const removable = run.heroes.filter(({ seat }) => !scene.refusal({ verb: "remove", member: seat }));
  const rows = [
    ...buttons(
      scene.back,
      social && { action: page("invitations"), label: t("page.status.party.requests"), emoji: "📨" },
      !scene.solo && { action: scene.view("quit"), label: t("run.button.leave") },
    ),
    ...menus(scene.language, t("page.status.party.menu"), [
      ...companions.map(({ id, name, emoji }) => ({
        action: scene.turn({ verb: "dismiss", person: id }, next),
        label: t("page.status.party.dismiss", { name }),
        emoji,
        description: t("page.status.party.dismiss-about"),
      })),
      ...removable
        .filter(({ seat }) => seat !== hero.seat)
        .map(({ seat }) => ({
          action: scene.turn({ verb: "remove", member: seat }),
          label: t("page.status.party.remove", { name: scene.fullName(seat) }),
        })),
    ]),
  ];
  return { tone: scene.act.tone, text, rows };
}
