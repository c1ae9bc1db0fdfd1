import { inReach } from "../../../engine/fight/targeting.js";
import { glimpse } from "../../../engine/floor/layout.js";
import { DIRECTIONS, includes, indexOf, inside, toward } from "../../../engine/geometry.js";
import { buttons, type GameButton, type GameRow, menus } from "../../actions.js";
import { labelled } from "../../screen.js";
import { commas } from "../../words/series.js";
import { arenaCells, riskText } from "../arena-cells.js";
import { floorCells } from "../floor-cells.js";
import type { Scene } from "../scene.js";
import type { FightView } from "./presentation.js";

/** The labelled buttons and menus that offer all that a grid's cells do. */

export function arenaControls(scene: Scene, fight: FightView): GameRow[] {
  const { t, language } = scene;
  const { arena } = fight;
  const cells = arenaCells(scene, fight).map(({ action, describe, look, disabled }) => ({
    action,
    label: describe(),
    look,
    disabled,
  }));
  const hero = arena.hero(scene.hero.seat);
  const moves = hero.isDead || hero.stance.acted ? [] : hero.moves.slice(1).map(({ to }) => to);
  const directions = DIRECTIONS.map((direction): GameButton => {
    const to = toward(hero, direction);
    const label = t(`run.direction.${direction}`);
    if (!includes(moves, to)) return { action: scene.view("board"), label, disabled: true };
    const noted = t("fight.cell.noted", { label, note: riskText(scene, hero, to) });
    return { action: scene.turn({ verb: "step", ...to }), label: noted, disabled: false };
  });
  const options = moves.flatMap((to) => {
    const cell = cells[indexOf(to)];
    const reachable = inReach(hero, to).map(({ id }) => scene.abilityName(id).text);
    const description = reachable.length
      ? t("fight.menu.in-reach", { enemies: commas(language, reachable) })
      : t("fight.menu.none-in-reach");
    return cell ? { action: cell.action, label: cell.label, description } : [];
  });
  return [
    ...buttons(
      ...arena.enemies.map((enemy) => cells[indexOf(enemy)]),
      scene.button({ verb: "guard" }, { label: t("fight.button.guard") }),
    ),
    ...buttons(...directions),
    ...menus(scene.language, t("fight.menu.move"), options),
  ];
}

export function floorControls(scene: Scene): GameRow[] {
  const { t } = scene;
  const cells = floorCells(scene).cells.map(labelled);
  const directions = DIRECTIONS.map((direction): GameButton => {
    const point = toward(scene.run.floor.at, direction);
    const cell = inside(point) ? cells[indexOf(point)] : undefined;
    const isDoor = cell !== undefined && glimpse(scene.world, point).known === "door";
    if (isDoor) return { ...cell, label: t("maze.button.unlock", { direction }) };
    return scene.button({ verb: "move", direction }, { label: t(`run.direction.${direction}`) });
  });
  const farther = cells.filter(({ action, disabled }) => action.kind === "turn" && !disabled);
  return [
    ...buttons(...directions),
    ...menus(
      scene.language,
      t("maze.menu.walk"),
      farther.map(({ action, label }) => ({ action, label })),
    ),
  ];
}
