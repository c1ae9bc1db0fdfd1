import type { Siege } from "../../game/sieges.js";
import type { SiegeRecord } from "../../game/store.js";
import type { Language } from "../../locales/language.js";
import { mention } from "./entries.js";
import { nameAt } from "./names.js";

/** How a siege stands. One that is `over` was lost if its boss hasn't fallen. */
export function poolLine(language: Language, { boss: id, pool, damage, fellAt }: SiegeRecord, over = false): string {
  const boss = nameAt(language, `siege.${id}`);
  if (fellAt !== null) return language.t(over ? "siege.pool.fell" : "siege.pool.fallen", { boss });
  const left = pool - damage;
  return language.t(over ? "siege.pool.lost" : "siege.pool.left", {
    boss,
    left,
    pool,
    share: Math.ceil((100 * left) / pool),
  });
}

export function finalBlowLine(language: Language, { slayerId }: Siege): string {
  return slayerId === null ? "" : language.t("siege.final-blow", { member: mention(slayerId) });
}
