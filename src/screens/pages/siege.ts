import type { Content } from "../../engine/content.js";
import { SORTIE_ROUNDS } from "../../engine/sortie.js";
import { boardKey } from "../../game/boards.js";
import { GOOD_SORTIE } from "../../game/gifts.js";
import type { Entry } from "../../game/records.js";
import { SORTIES_SAVED } from "../../game/siege-pool.js";
import { type Siege, stageOf } from "../../game/sieges.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameScreen, page } from "../actions.js";
import { heading, lines, relativeTime, small } from "../text.js";
import { behaviourText } from "../words/behaviours.js";
import { entryLines } from "../words/entries.js";
import { nameAt } from "../words/names.js";
import { twistLine } from "../words/rules.js";
import { finalBlowLine, poolLine } from "../words/siege.js";

export interface SiegeView {
  siege: Siege;
  entries: Entry[];
  entrants: number;
  /** The caller's own. Null on a post, which is for everyone. */
  sorties: { count: number; nextAt: number } | null;
  inCompany: boolean;
}

export function siegeScreen(language: Language, view: SiegeView, content: Content): GameScreen {
  const { siege, entries, sorties } = view;
  // A blow stays struck, though its striker be banned or gone.
  const entrants = Math.max(view.entrants, Math.sign(siege.damage));
  const { boss, gift, fellAt, closesAt } = siege;
  const stage = stageOf(siege);
  const fallen = fellAt !== null;
  const title = nameAt(language, `title.${boss}`);
  const text = lines(
    heading(language.t("siege.title", { boss: nameAt(language, `siege.${boss}`) })),
    `*${language.lookUp(fallen ? `siege.${boss}.fallen` : `${stage.ref}.scene`)}*`,
    poolLine(language, siege),
    finalBlowLine(language, siege),
    fallen ? language.t("siege.rout", { title }) : language.t("siege.nature", { rule: behaviourText(language, stage) }),
    gift && language.t("siege.gift", { gift: twistLine(language, content, gift) }),
    ...entryLines(language, "siege", entries),
    sorties &&
      language.t("siege.sorties", {
        count: sorties.count,
        full: String(sorties.count === SORTIES_SAVED),
        when: relativeTime(sorties.nextAt),
      }),
    small(language.t("siege.closes", { entrants, when: relativeTime(closesAt) })),
    !fallen && small(language.t("siege.rules", { rounds: SORTIE_ROUNDS, good: GOOD_SORTIE, title })),
  );
  const rows = buttons(
    sorties
      ? sorties.count > 0 && { action: page("sortie"), label: language.t("siege.sally"), emoji: "📯", look: "primary" }
      : { action: page("siege"), label: language.t("siege.join"), emoji: "📯", look: "primary" },
    sorties && view.inCompany && { action: page("siege", "post"), label: language.t("page.link.post"), emoji: "📣" },
    {
      action: page("leaderboard", boardKey("siege", siege.week)),
      label: language.t("page.link.leaderboard"),
      emoji: "🥇",
    },
  );
  return { tone: fallen ? "gold" : "grave", text, rows };
}
