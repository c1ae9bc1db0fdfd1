import { type EventOf, sameWho, type Who } from "../../../engine/events.js";
import type { Arena } from "../../../engine/fight/arena.js";
import type { Enemy } from "../../../engine/fight/enemy.js";
import { literal } from "../../text.js";
import { nameOf } from "../../words/names.js";
import { dotted } from "../../words/series.js";
import { threatenedBy } from "../intents.js";
import { labelOf, mention } from "../mentions.js";
import type { Scene } from "../scene.js";
import { Grid } from "./grid.js";
import type { FightView } from "./presentation.js";

const SHORT_NAME = 9;
const PARTY_REPORT_LENGTH = 220;

/** A creature that is no longer on the board has only its name. */
function symbolOf(scene: Scene, who: Who): string {
  const hero = "seat" in who && scene.world.findHero(who.seat);
  if (hero) return scene.symbolOf(hero);
  const { companions, enemies } = scene.arena;
  const standing = [...companions, ...enemies].find((other) => sameWho(other.who, who));
  return standing?.symbol ?? `${scene.t("event.absent", { who: mention(scene, who) })} `;
}

/** Whom it will hit, by symbol. */
function terseIntent(scene: Scene, arena: Arena, enemy: Enemy): string {
  const { t } = scene;
  const { intent } = enemy;
  const caught = threatenedBy(arena, enemy);
  if (!intent || (caught.length === 0 && intent.cells.length === 0)) return t("fight.terse.none");
  const [only, another] = arena.heroes;
  if (caught.length === 0)
    return only && !another ? t("fight.terse.red", { damage: scene.announced(enemy, only) }) : t("fight.terse.miss");
  const victims = caught.map((victim) => `${victim.symbol}**${scene.announced(enemy, victim)}**`).join(" ");
  return t(intent.target ? "fight.terse.aim" : "fight.terse.hit", { victims });
}

/** A fight on the grid with so many in it that it fits a phone only if it is told tersely. */
export class CrowdedGrid extends Grid {
  override shorten(name: string): string {
    const letters = [...name];
    return letters.length > SHORT_NAME + 1 ? `${letters.slice(0, SHORT_NAME).join("").trimEnd()}…` : name;
  }

  override struck(scene: Scene, { attack: id, hits }: EventOf<"struck">): string {
    const attack = nameOf(scene.language, "attack", id);
    if (hits.length === 0) return scene.t("event.missed-tersely", { attack });
    const marks = hits.map(({ who, damage }) => `${symbolOf(scene, who)}**${damage}**`);
    return scene.t("event.struck-tersely", { attack, hits: marks.join(" ") });
  }

  override reportLength(scene: Scene): number {
    return scene.solo ? super.reportLength(scene) : PARTY_REPORT_LENGTH;
  }

  override mentionsDaring(): boolean {
    return false;
  }

  protected override explained(scene: Scene, { arena, looking, justMet }: FightView): readonly Enemy[] {
    return looking || (scene.solo && justMet) ? arena.enemies : [];
  }

  protected override enemyLines(scene: Scene, arena: Arena, enemy: Enemy): string {
    const health = scene.solo ? scene.health(enemy) : `${enemy.hp}/${enemy.maxHp}`;
    return dotted(
      `${enemy.symbol} ${literal(labelOf(scene, enemy))} ${health}`,
      this.conditions(scene, enemy),
      terseIntent(scene, arena, enemy),
    );
  }
}
