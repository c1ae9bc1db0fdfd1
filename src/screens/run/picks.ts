import { groupBy } from "es-toolkit";
import { FLOORS_PER_ACT } from "../../engine/modes.js";
import { maxHpOf } from "../../engine/perks.js";
import { prizeOf } from "../../engine/prizes.js";
import type { HeroState } from "../../engine/state.js";
import { buttons, type GameRow, type GameScreen, page } from "../actions.js";
import { heading, lines, small } from "../text.js";
import { behaviourText } from "../words/behaviours.js";
import { nameAt } from "../words/names.js";
import { fitted, lengthOf, MESSAGE_ROOM, type Passage } from "./layout.js";
import { earnedLines, floorTitle, homeButton, proposalLine } from "./parts.js";
import { report } from "./report.js";
import type { Scene } from "./scene.js";

/** Choosing a relic, an upgrade or a boon. */

/** Heroes who are offered the same things. */
interface Offer {
  heroes: HeroState[];
  ids: readonly string[];
}

function picksOpen({ run }: Scene): Offer[] {
  const choosing = run.heroes.filter(({ offers }) => offers.length > 0);
  const alike = groupBy(choosing, ({ offers }) => String(offers[0]));
  return Object.values(alike).map((heroes) => ({ heroes, ids: heroes[0]?.offers[0] ?? [] }));
}

/** What sort of thing it is, and how many like it `owner` has. */
function kindText({ t, language, content }: Scene, id: string, owner: HeroState | undefined): string {
  const relic = content.relics.get(id);
  if (!relic) return content.upgrades.has(id) ? t("pick.upgrade") : t("pick.boon", { owned: owner?.boons[id] ?? 0 });
  const owned = owner?.relics.filter((other) => content.relics.get(other)?.build === relic.build).length ?? 0;
  return t("pick.relic", { build: nameAt(language, `build.${relic.build}`), owned });
}

function pickPassages(scene: Scene, { heroes, ids }: Offer): Passage[] {
  const { t, language, content } = scene;
  const owner = heroes.length === 1 ? heroes[0] : undefined;
  const names = language.list(heroes.map(({ seat }) => scene.nameOf(seat)));
  const more = Math.max(...heroes.map(({ offers }) => offers.length - 1));
  const prizes = ids.map((id) => {
    const prize = prizeOf(content, id);
    const name =
      scene.icon(prize.emoji) +
      t("pick.prize", { name: nameAt(language, prize.ref), kind: kindText(scene, id, owner) });
    return {
      brief: name,
      fuller: [() => t("run.entry", { name, text: behaviourText(language, prize, "within", scene.scale) })],
    };
  });
  return [{ brief: scene.solo ? t("pick.choose", { more }) : t("pick.waiting", { heroes: names, more }) }, ...prizes];
}

function pickRow(scene: Scene, { ids }: Offer): GameRow[] {
  const choices = ids.map((id) => {
    const { ref, emoji } = prizeOf(scene.content, id);
    return scene.button(
      { verb: "boon", boon: id },
      { label: nameAt(scene.language, ref).text, emoji, look: "primary" },
    );
  });
  return buttons(...choices);
}

/** Only the stairs raise a level; a pick may also follow a fight or an event. */
function arrivalText({ t, run, hero, solo }: Scene): string {
  if (!run.recent.some(({ type }) => type === "descended")) return "";
  const grown = run.depth % FLOORS_PER_ACT === 1 && run.depth <= 3 * FLOORS_PER_ACT;
  return lines(
    solo
      ? t("milestone.camp.levelled", { level: hero.sheet.level, hp: maxHpOf(hero) })
      : t("milestone.camp.all-levelled"),
    grown && t("milestone.camp.grown"),
  );
}

export function campScreen(scene: Scene): GameScreen {
  const { t, run, solo } = scene;
  const picks = picksOpen(scene);
  const events = run.recent.filter(({ type }) => type !== "healed");
  const passages: Passage[] = [
    { brief: lines(heading(floorTitle(scene)), report(scene, events), arrivalText(scene)) },
    ...picks.flatMap((pick) => pickPassages(scene, pick)),
  ];
  const text = lines(
    ...fitted(passages, MESSAGE_ROOM, lengthOf),
    proposalLine(scene),
    earnedLines(scene),
    small(t("pick.note")),
  );
  const others = buttons(
    homeButton(scene),
    { action: scene.view("status"), label: t("run.button.status"), emoji: "📋" },
    { action: page("help", "effects"), label: t("pick.terms"), emoji: "📖" },
    !solo && { action: scene.turn({ verb: "nudge" }), label: t("milestone.camp.nudge"), emoji: "⏰" },
  );
  return { tone: scene.act.tone, text, rows: [...picks.flatMap((pick) => pickRow(scene, pick)), ...others] };
}
