import { uniqBy } from "es-toolkit";
import type { Arena } from "../../engine/fight/arena.js";
import { pointAt } from "../../engine/geometry.js";
import { ARENA_SIGNS, type Sign } from "../symbols.js";
import { small } from "../text.js";
import { dotted } from "../words/series.js";
import type { ArenaCell } from "./arena-cells.js";
import { terrainSign } from "./conditions.js";
import { coordinates, pointedOut } from "./places.js";
import type { Scene } from "./scene.js";

/** The small print that explains a board's signs. */

/** A line never breaks between a sign and its meaning. */
export function legendOf({ language }: Scene, signs: readonly Sign[]): string {
  return small(dotted(...signs.map((sign) => `${sign.emoji}\u00a0${sign.meaning(language)}`)));
}

/** Each sign on the arena's ground, once; with the terrain that someone or something hides. */
export function groundSigns(scene: Scene, { fight }: Arena, cells: readonly ArenaCell[]): Sign[] {
  const terrain = uniqBy(fight.terrain, ({ id }) => id).map((patch) => terrainSign(scene, patch));
  const signs = [...terrain, ...cells.flatMap(({ signs }) => signs)];
  return uniqBy(signs, ({ emoji }) => emoji).filter((sign) => sign !== ARENA_SIGNS.free);
}

/** What must be said before a press, and a cell's one emoji can't say. */
export function cautions(scene: Scene, cells: readonly ArenaCell[], personal: boolean, more?: string | false): string {
  const { t, language } = scene;
  const { death, threat, lastThreat } = ARENA_SIGNS;
  const open = cells.flatMap((cell, index) =>
    cell.disabled ? [] : { ...cell, ...pointAt(index), symbol: cell.emoji },
  );
  const ending = pointedOut(open, ({ endsTurn, emoji }) => endsTurn && emoji !== death.emoji, coordinates);
  const plainly = [death, threat, lastThreat].map(({ emoji }) => emoji);
  const hit = pointedOut(open, ({ threatened, emoji }) => threatened && !plainly.includes(emoji), coordinates);
  return small(
    dotted(
      cells.some(({ emoji }) => emoji === death.emoji) && `${death.emoji}\u00a0${death.meaning(language)}`,
      ending && t("fight.caution.ends-turn", { cells: ending }),
      !personal && t("fight.caution.any-step"),
      hit && t("fight.caution.hit", { cells: hit }),
      more,
    ),
  );
}
