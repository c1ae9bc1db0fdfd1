import { type Content, lookUp } from "../../engine/content.js";
import { stillReachable } from "../../engine/sheet/callings.js";
import { BLANK, GENDERS, MAX_LEVEL, maxHpAt, STATS } from "../../engine/sheet/character-sheet.js";
import type { DraftStep } from "../../engine/sheet/draft.js";
import type { Creation } from "../../game/characters.js";
import { type Action, buttons, type GameRow, type GameScreen, menus, page } from "../actions.js";
import { STALE_NOTE } from "../run/views.js";
import type { Form } from "../screen.js";
import { capital, lines, listed, literal, small } from "../text.js";
import { refusalText } from "../words/refusals.js";
import { jobText, perkText, roleText, STAT_WORDS } from "../words/things.js";
import { IDENTITY_FORM_FIELDS, sheetText, TOO_LOW } from "./sheet.js";

interface Desk extends Creation {
  content: Content;
  callerName: string;
  move(...words: (string | number)[]): Action;
}

type Step = (desk: Desk) => { title: string; text: string; rows: GameRow[] };

const SUGGESTED_LEVELS = [0, 1, 5, 10, MAX_LEVEL];

const STEPS: Record<Exclude<DraftStep, "done">, Step> = {
  name: ({ move, callerName }) => ({
    title: "What is your name?",
    text: "",
    rows: buttons(
      { action: page("draft-form", "name"), label: "Type a name", emoji: "✏️", look: "primary" },
      { action: move("own-name"), label: `Use “${callerName}”` },
    ),
  }),
  race({ move, content }) {
    const races = [...content.races.values()];
    return {
      title: "Choose a race",
      text: lines(...races.map(({ name, perks }) => `**${name}**: ${perkText(perks)}`)),
      rows: buttons(...races.map(({ name, emoji }) => ({ action: move("race", name), label: name, emoji }))),
    };
  },
  gender({ move, draft, tieflingRule }) {
    const limited = tieflingRule && draft.state.sheet.race === "Tiefling";
    return {
      title: "Choose a gender",
      text: limited ? "Tieflings can only be Intersex." : "It changes nothing in play.",
      rows: buttons(
        ...Object.entries(GENDERS).map(([letter, word]) => ({
          action: move("gender", letter),
          label: capital(word),
          disabled: limited && letter !== "I",
        })),
      ),
    };
  },
  level: ({ move }) => ({
    title: "Choose a level",
    text: `HP is 10 + 3 × level: ${maxHpAt(0)} at level 0, ${maxHpAt(MAX_LEVEL)} at ${MAX_LEVEL}. Enemies scale with you, so no level is a shortcut.`,
    rows: buttons(...SUGGESTED_LEVELS.map((level) => ({ action: move("level", level), label: `Level ${level}` })), {
      action: page("draft-form", "level"),
      label: "Type a level",
      emoji: "✏️",
    }),
  }),
  dice: ({ move }) => ({
    title: "Roll six stats",
    text: lines(
      "**4d6**, without the lowest die: steady, 3 to 18.",
      "**d20**: wild, 1 to 20.",
      "A role needs a stat over 15.",
    ),
    rows: buttons(
      { action: move("roll", "4d6"), label: "Roll 4d6", emoji: "🎲", look: "primary" },
      { action: move("roll", "d20"), label: "Roll d20", emoji: "🎲" },
    ),
  }),
  assign({ move, draft, content }) {
    const { rolls, assigned } = draft.state;
    const reachable = stillReachable(content.roles, rolls, assigned).map(
      ({ name, needs }) => `${name} (${needs.map((stat) => STAT_WORDS[stat].short).join("+")})`,
    );
    const later = rolls.slice(assigned.length + 1);
    return {
      title: `Which stat gets the ${rolls[assigned.length]}?`,
      text: lines(
        later.length ? `Still to place after it: ${later.join(", ")}` : "This is the last roll.",
        ...STATS.map(
          (stat) =>
            `${capital(stat)}: ${assigned.includes(stat) ? `**${rolls[assigned.indexOf(stat)]}**` : "–"} *(${STAT_WORDS[stat].does})*`,
        ),
        reachable.length
          ? `**Roles in reach** (over 15): ${listed(reachable)}`
          : "**Roles in reach:** Peasant, who fights with traps.",
      ),
      rows: [
        ...[STATS.slice(0, 3), STATS.slice(3)].flatMap((stats) =>
          buttons(
            ...stats.map((stat) => ({
              action: move("assign", stat),
              label: capital(stat),
              disabled: assigned.includes(stat),
            })),
          ),
        ),
        ...buttons({ action: move("auto"), label: "Assign for me", emoji: "✨", look: "primary" }),
      ],
    };
  },
  role({ move, draft, content }) {
    const roles = draft.offers("role").map((name) => lookUp(content.roles, name));
    return {
      title: "Choose a role, and its signature ability",
      text: lines(
        sheetText(draft.state.sheet),
        ...roles.map((role) => small(`**${role.name}**, ${roleText(role, content)}`)),
      ),
      rows: menus(
        "Choose a role",
        roles.map((role) => ({
          action: move("role", role.name),
          label: role.name,
          emoji: role.emoji,
          description: roleText(role, content),
        })),
      ),
    };
  },
  job({ move, draft, content }) {
    const jobs = draft.offers("job").map((name) => lookUp(content.jobs, name));
    return {
      title: "Choose a job",
      text: lines(
        draft.state.sheet.role === BLANK.role && TOO_LOW.role,
        sheetText(draft.state.sheet),
        small("A job gives a starting kit or a perk."),
      ),
      rows: menus(
        "Choose a job",
        jobs.map((job) => ({
          action: move("job", job.name),
          label: job.name,
          emoji: job.emoji,
          description: jobText(job, content),
        })),
      ),
    };
  },
};

function soFar({ draft }: Creation): string {
  const { sheet, answered } = draft.state;
  const shown = { name: literal(sheet.name), race: sheet.race, gender: sheet.gender, level: `level ${sheet.level}` };
  return answered.map((field) => shown[field]).join(" · ");
}

export function creatorScreen(creation: Creation, content: Content, callerName: string): GameScreen {
  const { draft, stamp, problems, stale } = creation;
  const step = draft.step === "done" ? "job" : draft.step;
  const move: Desk["move"] = (...words) => page("draft", stamp, ...words);
  const { title, text, rows } = STEPS[step]({ ...creation, content, callerName, move });
  const steps = Object.keys(STEPS);
  const begun = draft.state.answered.length > 0 || draft.state.rolls.length > 0;
  return {
    tone: problems.length ? "warning" : "calm",
    text: lines(
      small([`Step ${steps.indexOf(step) + 1} of ${steps.length}`, soFar(creation)].filter(Boolean).join(" · ")),
      ...problems.map((problem) => `**${refusalText(problem, content)}**`),
      `### ${title}`,
      text,
      steps.indexOf(step) < steps.indexOf("dice") &&
        draft.state.rolls.length > 0 &&
        small(`Your rolls are kept: ${draft.state.rolls.join(", ")}.`),
      stale && STALE_NOTE,
    ),
    rows: [
      ...rows,
      ...buttons(
        begun && { action: move("undo"), label: "Undo", emoji: "↩️" },
        begun && { action: move("restart"), label: "Start over" },
      ),
    ],
  };
}

export function creatorForm(field: "name" | "level"): Form<Action> {
  return { action: page("draft-form", field), title: "Your character", fields: [IDENTITY_FORM_FIELDS[field]] };
}
