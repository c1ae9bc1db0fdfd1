import { type Content, lookUp } from "../../engine/content.js";
import { canBecome, stillReachable } from "../../engine/sheet/callings.js";
import { BLANK, MAX_LEVEL, maxHpAt, STATS } from "../../engine/sheet/character-sheet.js";
import { DICE_METHODS } from "../../engine/sheet/dice.js";
import type { DraftStep } from "../../engine/sheet/draft.js";
import type { Creation } from "../../game/characters.js";
import type { Language } from "../../locales/language.js";
import { type Action, buttons, type GameRow, type GameScreen, menus, page } from "../actions.js";
import type { Form } from "../screen.js";
import { heading, lines, literal, small } from "../text.js";
import { roleText } from "../words/abilities.js";
import { behaviourText } from "../words/behaviours.js";
import { jobText } from "../words/gear.js";
import { genderLetter, genders, statName } from "../words/identity.js";
import { callingOf, nameOf } from "../words/names.js";
import { refusalText } from "../words/refusals.js";
import { identityField, roleLine, sheetText } from "./sheet.js";

interface Desk extends Creation {
  language: Language;
  content: Content;
  callerName: string;
  move(...words: (string | number)[]): Action;
}

type Step = (desk: Desk) => { title: string; text: string; rows: GameRow[] };

const SUGGESTED_LEVELS = [0, 1, 5, 10, MAX_LEVEL];

function wishMenu({ language, move, draft, content }: Desk): GameRow[] {
  const { wanted } = draft.state;
  return menus(language, language.t("page.creator.want.menu"), [
    ...[...content.roles.values()].map((role) => ({
      action: move("want", role.id),
      label: language.t("page.creator.want.option", { role: callingOf(language, "role", role.id, draft.state.sheet) }),
      emoji: role.emoji,
      description: roleText(language, role, content),
    })),
    wanted !== undefined && { action: move("want"), label: language.t("page.creator.want.none"), emoji: "🎲" },
  ]);
}

/** How the wanted role stands with the dice. */
function wishLine({ language, draft, content }: Desk): string {
  const { wanted, rolls, assigned, sheet } = draft.state;
  if (wanted === undefined || sheet.role !== BLANK.role) return "";
  const role = callingOf(language, "role", wanted, sheet);
  if (rolls.length === 0) return language.t("page.creator.want.unrolled", { role });
  if (canBecome(content.roles, wanted, rolls, assigned)) return language.t("page.creator.want.possible", { role });
  const misplaced = canBecome(content.roles, wanted, rolls, []);
  return language.t(misplaced ? "page.creator.want.misplaced" : "page.creator.want.impossible", { role });
}

const STEPS: Record<Exclude<DraftStep, "done">, Step> = {
  name: ({ language, move, callerName }) => ({
    title: language.t("page.creator.name.title"),
    text: "",
    rows: buttons(
      { action: page("draft-form", "name"), label: language.t("page.creator.name.type"), emoji: "✏️", look: "primary" },
      { action: move("own-name"), label: language.t("page.creator.name.own", { name: callerName }) },
    ),
  }),
  race({ language, move, content }) {
    const races = [...content.races].map(([id, entry]) => ({
      id,
      emoji: entry.emoji,
      perks: behaviourText(language, entry),
      race: nameOf(language, "race", id),
    }));
    return {
      title: language.t("page.creator.race.title"),
      text: lines(...races.map(({ race, perks }) => language.t("page.creator.race.line", { race, perks }))),
      rows: buttons(...races.map(({ id, race, emoji }) => ({ action: move("race", id), label: race.text, emoji }))),
    };
  },
  gender({ language, move, draft, tieflingRule }) {
    const limited = tieflingRule && draft.state.sheet.race === "tiefling";
    return {
      title: language.t("page.creator.gender.title"),
      text: limited ? language.t("page.creator.gender.limited") : language.t("page.creator.gender.free"),
      rows: buttons(
        ...genders(language).map(({ name, value }) => ({
          action: move("gender", value),
          label: name,
          disabled: limited && value !== "I",
        })),
      ),
    };
  },
  level: ({ language, move }) => ({
    title: language.t("page.creator.level.title"),
    text: language.t("page.creator.level.text", { least: maxHpAt(0), most: maxHpAt(MAX_LEVEL), level: MAX_LEVEL }),
    rows: buttons(
      ...SUGGESTED_LEVELS.map((level) => ({
        action: move("level", level),
        label: language.t("page.creator.level.button", { level }),
      })),
      {
        action: page("draft-form", "level"),
        label: language.t("page.creator.level.type"),
        emoji: "✏️",
      },
    ),
  }),
  dice: ({ language, move }) => ({
    title: language.t("page.creator.dice.title"),
    text: language.t("page.creator.dice.text"),
    rows: buttons(
      { action: move("roll", "4d6"), label: language.t("page.creator.dice.4d6"), emoji: "🎲", look: "primary" },
      { action: move("roll", "d20"), label: language.t("page.creator.dice.d20"), emoji: "🎲" },
    ),
  }),
  assign({ language, move, draft, content }) {
    const { rolls, assigned } = draft.state;
    const reachable = stillReachable(content.roles, rolls, assigned).map(({ id, needs }) =>
      language.t("page.creator.assign.role", {
        role: callingOf(language, "role", id, draft.state.sheet),
        stats: needs.map((stat) => language.t(`stat.${stat}.short`)).join("+"),
      }),
    );
    const [roll = 0, ...later] = rolls.slice(assigned.length);
    return {
      title: language.t("page.creator.assign.title", { roll }),
      text: lines(
        later.length
          ? language.t("page.creator.assign.later", { rolls: later.join(", ") })
          : language.t("page.creator.assign.last"),
        ...STATS.map((stat) =>
          language.t("page.creator.assign.line", {
            stat: statName(language, stat),
            roll: assigned.includes(stat) ? `**${rolls[assigned.indexOf(stat)]}**` : "–",
            does: language.t(`stat.${stat}.does`),
          }),
        ),
        reachable.length
          ? language.t("page.creator.assign.reachable", { roles: language.list(reachable) })
          : language.t("page.creator.assign.none"),
      ),
      rows: [
        ...[STATS.slice(0, 3), STATS.slice(3)].flatMap((stats) =>
          buttons(
            ...stats.map((stat) => ({
              action: move("assign", stat),
              label: statName(language, stat),
              disabled: assigned.includes(stat),
            })),
          ),
        ),
        ...buttons({
          action: move("auto"),
          label: language.t("page.creator.assign.auto"),
          emoji: "✨",
          look: "primary",
        }),
      ],
    };
  },
  role({ language, move, draft, content }) {
    const roles = draft.offers("role");
    return {
      title: language.t("page.creator.role.title"),
      text: lines(
        sheetText(language, draft.state.sheet),
        ...roles.map((id) => small(roleLine(language, id, content, draft.state.sheet))),
      ),
      rows: menus(
        language,
        language.t("page.creator.role.menu"),
        roles.map((id) => ({
          action: move("role", id),
          label: callingOf(language, "role", id, draft.state.sheet).text,
          emoji: lookUp(content.roles, id).emoji,
          description: roleText(language, lookUp(content.roles, id), content),
        })),
      ),
    };
  },
  job({ language, move, draft, content }) {
    const jobs = draft.offers("job");
    return {
      title: language.t("page.creator.job.title"),
      text: lines(
        draft.state.sheet.role === BLANK.role && language.t("page.sheet.no-role"),
        sheetText(language, draft.state.sheet),
        small(language.t("page.creator.job.text")),
      ),
      rows: menus(
        language,
        language.t("page.creator.job.menu"),
        jobs.map((id) => ({
          action: move("job", id),
          label: callingOf(language, "job", id, draft.state.sheet).text,
          emoji: lookUp(content.jobs, id).emoji,
          description: jobText(language, lookUp(content.jobs, id)),
        })),
      ),
    };
  },
};

function soFar(language: Language, { draft }: Creation): string[] {
  const { sheet, answered } = draft.state;
  const shown = {
    name: () => literal(sheet.name),
    race: () => callingOf(language, "race", sheet.race, sheet).text,
    gender: () => genderLetter(language, sheet.gender),
    level: () => language.t("page.creator.so-far.level", sheet),
  };
  return answered.map((field) => shown[field]());
}

export function creatorScreen(
  language: Language,
  creation: Creation,
  content: Content,
  callerName: string,
): GameScreen {
  const { draft, stamp, problems, stale } = creation;
  const step = draft.step === "done" ? "job" : draft.step;
  const move: Desk["move"] = (...words) => page("draft", stamp, ...words);
  const desk = { ...creation, language, content, callerName, move };
  const { title, text, rows } = STEPS[step](desk);
  const steps = Object.keys(STEPS);
  const rolled = steps.indexOf(step) > steps.indexOf("dice");
  const begun = draft.state.answered.length > 0 || draft.state.rolls.length > 0;
  return {
    tone: problems.length ? "warning" : "calm",
    text: lines(
      small(
        [
          language.t("page.creator.progress", { step: steps.indexOf(step) + 1, steps: steps.length }),
          ...soFar(language, creation),
        ].join(" · "),
      ),
      ...problems.map((problem) => `**${refusalText(language, problem, content)}**`),
      heading(title),
      text,
      wishLine(desk),
      steps.indexOf(step) < steps.indexOf("dice") &&
        draft.state.rolls.length > 0 &&
        small(language.t("page.creator.rolls-kept", { rolls: draft.state.rolls.join(", ") })),
      stale && small(language.t("run.stale")),
    ),
    rows: [
      ...rows,
      ...(step === "dice" || step === "assign" ? wishMenu(desk) : []),
      ...buttons(
        ...DICE_METHODS.map(
          (method) =>
            rolled && {
              action: move("reroll", method),
              label: language.t("page.creator.reroll", { method }),
              emoji: "🎲",
            },
        ),
      ),
      ...buttons(
        begun && { action: move("undo"), label: language.t("page.creator.undo"), emoji: "↩️" },
        begun && { action: move("restart"), label: language.t("page.creator.restart") },
      ),
    ],
  };
}

export function creatorForm(language: Language, field: "name" | "level"): Form<Action> {
  return {
    action: page("draft-form", field),
    title: language.t("page.creator.form"),
    fields: [identityField(language, field)],
  };
}
