import { uniq } from "es-toolkit";
import type { Arena } from "../../engine/fight/arena.js";
import type { Enemy } from "../../engine/fight/enemy.js";
import type { Hero } from "../../engine/fight/hero.js";
import { approach } from "../../engine/fight/targeting.js";
import type { Forecast } from "../../engine/forecast.js";
import type { GameScreen } from "../actions.js";
import { lines } from "../text.js";
import { sentences } from "../words/series.js";
import { heroAbilityText, usesText } from "./combatants.js";
import { fightActions, fightMenu } from "./fight-controls.js";
import { earnedLines, floorTitle, proposalLine, tipLine } from "./parts.js";
import type { FightView } from "./presentations/presentation.js";
import { report } from "./report.js";
import { exitsText, roomText } from "./rooms.js";
import type { Scene } from "./scene.js";

const WAYS_SUGGESTED = 3;

function viewOfFight(scene: Scene, looking: boolean): FightView {
  const arena = scene.arena;
  const personal = looking || scene.presentation.isPersonal(scene);
  const forecasts = new Map<Enemy, Forecast>();
  for (const enemy of personal ? arena.enemies : []) {
    const foreseen = scene.forecast({ verb: "attack", target: enemy.id });
    if (foreseen) forecasts.set(enemy, foreseen);
  }
  return { arena, looking, personal, forecasts, justMet: scene.run.recent.some(({ type }) => type === "ambush") };
}

function readiedText(scene: Scene, hero: Hero): string {
  const { t, presentation } = scene;
  const { chosen } = hero;
  const ability = scene.abilityName(chosen.id);
  const does = heroAbilityText(scene, hero, chosen);
  return sentences(
    scene.icon(chosen.emoji) + t("fight.readied", { ability, uses: usesText(scene, hero, chosen), does }),
    presentation.mentionsDaring(hero) &&
      t("fight.daring", { daring: scene.content.tuning.daring, wording: presentation.wording }),
  );
}

function outOfReachText(scene: Scene, arena: Arena, hero: Hero): string {
  const { t, language } = scene;
  const usable = hero.abilities.filter((ability) => hero.usesLeft(ability) > 0);
  const reaching = usable.filter((ability) => arena.enemies.some((enemy) => approach(hero, ability, enemy)));
  const ways = uniq(
    reaching.map(({ id, style }) =>
      hero.state.readied[style] === id ? t(`run.style.${style}`) : scene.abilityName(id).text,
    ),
  ).slice(0, WAYS_SUGGESTED);
  return t(ways.length ? "fight.try-another" : "fight.out-of-reach", {
    ability: scene.abilityName(hero.chosen.id),
    ways: language.list(ways, "or"),
    instead: hero.stance.moved ? "guard" : "move",
    wording: scene.presentation.wording,
  });
}

/** What the next press on an enemy would do, or what to do instead. */
function prompt(scene: Scene, { arena, forecasts }: FightView): string {
  if (!scene.solo) {
    const waiting = arena.waiting.map(({ state }) => scene.nameOf(state.seat));
    return scene.t("fight.waiting", { heroes: scene.language.list(waiting) });
  }
  const hero = arena.hero(scene.hero.seat);
  return [...forecasts.values()].some(({ damage }) => damage)
    ? readiedText(scene, hero)
    : outOfReachText(scene, arena, hero);
}

/** `looking` trades the last events for the room and its exits. */
export function fightScreen(scene: Scene, looking: boolean): GameScreen {
  const { t, run, presentation } = scene;
  const fight = viewOfFight(scene, looking);
  const { legend, rows, ...board } = presentation.arena(scene, fight);
  const text = lines(
    `**${t("fight.title", { floor: floorTitle(scene), round: fight.arena.fight.round })}**`,
    looking ? lines(roomText(scene, false), exitsText(scene)) : report(scene, run.recent),
    presentation.roster(scene, fight),
    prompt(scene, fight),
    presentation.presses(scene, fight),
    proposalLine(scene),
    earnedLines(scene),
    tipLine(scene),
    legend,
  );
  return { tone: "danger", text, ...board, rows: [...rows, ...fightActions(scene), ...fightMenu(scene, fight.arena)] };
}
