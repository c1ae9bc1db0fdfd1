import type { Deed, StartingKit } from "../../content/unlocks.js";
import type { Ref } from "../../engine/behaviour.js";
import type { Progress } from "../../game/career.js";
import type { Language } from "../../locales/language.js";
import { nameAt, nameOf } from "./names.js";
import { together } from "./series.js";

type Kind = "kit" | "relic" | "event" | "ability";

/** Its name, with the kind of thing that it is. */
export function unlockName(language: Language, ref: Ref): string {
  return language.t(`unlock.${ref.slice(0, ref.indexOf(".")) as Kind}`, { name: nameAt(language, ref) });
}

export function deedText(language: Language, deed: Deed, { have, need }: Progress): string {
  if (deed.kind === "achievement") return language.lookUp(`achievement.${deed.id}.aside`);
  if (deed.kind === "boss") return language.t("deed.boss", { role: nameOf(language, "role", deed.role) });
  return language.t(`deed.${deed.kind}`, { have: Math.min(have, need), need });
}

export function kitText(language: Language, { items = [], relics = [], gold = 0, potions = 0 }: StartingKit): string {
  const refs = [...items.map((id): Ref => `item.${id}`), ...relics.map((id): Ref => `relic.${id}`)];
  const price = [gold > 0 && language.t("kit.gold", { gold }), potions > 0 && language.t("kit.potions", { potions })];
  return language.t("kit.trade", {
    things: together(
      language,
      refs.map((ref) => nameAt(language, ref)),
    ),
    price: language.list(price.filter((part) => part !== false)),
  });
}
