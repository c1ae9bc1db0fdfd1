import { termsOf } from "../../game/modes.js";
import { type GameButton, page } from "../actions.js";
import type { Scene } from "../run/scene.js";
import { lines, small } from "../text.js";
import { deedText, unlockName } from "../words/unlocks.js";

const NAMED = { alone: 4, inParty: 2 };

/** What the run that has just ended unlocked for each of its people, and what lies nearest for the one who looks. */
export function unlockedLines(scene: Scene): string {
  const { t, language, viewing, solo } = scene;
  const careers = viewing.news?.careers ?? [];
  const told = careers.flatMap(({ seat, unlocked }) => {
    const named = unlocked.slice(0, solo ? NAMED.alone : NAMED.inParty).map((ref) => unlockName(language, ref));
    const more = unlocked.length - named.length;
    const things = language.list(more > 0 ? [...named, t("unlock.more", { more })] : named);
    const line = solo ? t("unlock.told", { things }) : t("unlock.told-of", { name: scene.nameOf(seat), things });
    return unlocked.length > 0 ? scene.icon("🔓") + line : [];
  });
  const nearest = careers.find(({ seat }) => seat === viewing.seat)?.nearest;
  const next =
    nearest &&
    termsOf(scene.run).namesNextUnlock &&
    t("unlock.nearest", { thing: unlockName(language, nearest.ref), deed: deedText(language, nearest.deed, nearest) });
  return lines(...told, small(next));
}

/** For when there were too many to name. */
export function unlocksButton({ t, viewing, solo }: Scene): GameButton | false {
  const cut = viewing.news?.careers?.some(({ unlocked }) => unlocked.length > (solo ? NAMED.alone : NAMED.inParty));
  return Boolean(cut) && { action: page("codex", "unlocks"), label: t("codex.section.unlocks"), emoji: "🔓" };
}
