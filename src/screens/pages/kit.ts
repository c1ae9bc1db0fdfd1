import { KITS, type StartingKit } from "../../content/unlocks.js";
import { type Content, lookUp } from "../../engine/content.js";
import { lockedFor } from "../../game/career.js";
import { activeCharacter } from "../../game/roster.js";
import type { Profile } from "../../game/store.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameScreen, menus, page } from "../actions.js";
import { heading, lines, small } from "../text.js";
import { abilityText } from "../words/abilities.js";
import { nameAt, nameOf } from "../words/names.js";
import { kitText } from "../words/unlocks.js";
import { quickStart } from "./notices.js";

/** What the active character could set out with. */
function choices(profile: Profile, content: Content): { kits: StartingKit[]; swap: [string, string] | null } {
  const locked = lockedFor(profile, content);
  const role = content.roles.get(activeCharacter(profile)?.role ?? "");
  const swap = role && !locked.includes(`ability.${role.alternative}`);
  return {
    kits: KITS.filter(({ id }) => !locked.includes(`kit.${id}`)),
    swap: swap ? [role.abilities[1], role.alternative] : null,
  };
}

export function hasKitChoice(profile: Profile, content: Content): boolean {
  const { kits, swap } = choices(profile, content);
  return kits.length > 0 || swap !== null;
}

/** Empty for the usual things. */
export function kitLine(language: Language, profile: Profile, content: Content): string {
  const { kits, swap } = choices(profile, content);
  const kit = kits.find(({ id }) => id === profile.kit);
  const things = [
    kit && nameAt(language, `kit.${kit.id}`),
    profile.alternative && swap && nameOf(language, "ability", swap[1]),
  ];
  const names = things.flatMap((name) => (name ? name.text : []));
  return names.length > 0 ? language.t("kit.chosen", { things: language.list(names) }) : "";
}

export function kitScreen(language: Language, profile: Profile, content: Content): GameScreen {
  const { kits, swap } = choices(profile, content);
  const abilities = (swap ?? []).map((id) => ({
    name: nameOf(language, "ability", id),
    rule: abilityText(language, lookUp(content.abilities, id)),
  }));
  const [taken, other] = profile.alternative ? abilities.toReversed() : abilities;
  const text = lines(
    heading(language.t("kit.title")),
    kitLine(language, profile, content) || language.t("kit.usual"),
    taken && language.t("kit.ability.taken", taken),
    other && language.t("kit.ability.other", other),
    small(language.t("kit.note")),
  );
  const options = kits.map((kit) => ({
    action: page("kit", "kit", kit.id),
    label: nameAt(language, `kit.${kit.id}`).text,
    emoji: kit.emoji,
    description: kitText(language, kit),
  }));
  const rows = [
    ...buttons(
      quickStart(language),
      other && {
        action: page("kit", "alternative", profile.alternative ? "" : "on"),
        label: language.t("kit.ability.swap", other),
      },
      { action: page("codex", "unlocks"), label: language.t("codex.section.unlocks") },
    ),
    ...menus(language, language.t("kit.menu"), [
      profile.kit !== null && { action: page("kit", "kit"), label: language.t("kit.none") },
      ...options,
    ]),
  ];
  return { tone: "calm", text, rows };
}
