import { awaited, isStalled } from "../../engine/waiting.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameOption, type GameRow, type GameScreen, page, type View } from "../actions.js";
import type { Scene } from "../run/scene.js";
import { lines, small } from "../text.js";

/** What being in company adds to a run's screens: who is away or on their way, and what to do about a wait. */

const ICONS = { autopilot: "🤖", arriving: "🚪", ping: "🔔", refresh: "🔄" };
const MENU_OPTIONS = 25;

function companyLines(scene: Scene): string {
  const { t, language, run } = scene;
  const line = (kind: "autopilot" | "arriving", heroes: readonly { seat: number }[]): string | false =>
    heroes.length > 0 &&
    scene.icon(ICONS[kind]) +
      t(`company.line.${kind}`, {
        heroes: language.list(heroes.map(({ seat }) => scene.nameOf(seat))),
        count: heroes.length,
      });
  const flown = run.heroes.filter(({ autopilot }) => autopilot);
  return lines(
    line("autopilot", flown),
    line(
      "arriving",
      run.away.filter(({ arriving }) => arriving),
    ),
  );
}

function option(
  scene: Scene,
  name: "ping" | "autopilot" | "fight-on" | "refresh",
  action: GameOption["action"],
): GameOption {
  const emoji = ICONS[name === "fight-on" ? "autopilot" : name];
  return { action, emoji, label: scene.t(`company.option.${name}`), description: scene.t(`company.about.${name}`) };
}

function waitingOptions(scene: Scene): GameOption[] {
  if (isStalled(scene.world)) return [option(scene, "fight-on", scene.turn({ verb: "nudge" }))];
  if (awaited(scene.world).length === 0) return [];
  return [
    option(scene, "ping", page("ping", scene.viewing.id)),
    option(scene, "autopilot", scene.turn({ verb: "autopilot" })),
  ];
}

function isNudge({ action }: GameOption): boolean {
  return action.kind === "turn" && action.order.verb === "nudge";
}

/** A grid leaves no room for another row, so they go in its menu: `waiting` beside the nudge, if that is there. */
function withOptions(rows: readonly GameRow[], first: GameOption[], waiting: GameOption[]): GameRow[] {
  const last = rows.findLast((row) => "menu" in row);
  const own = last?.menu.options ?? [];
  const options = [...first, ...own.toSpliced(Math.max(0, own.findIndex(isNudge)), 0, ...waiting)];
  if (!last || options.length > MENU_OPTIONS) return [...rows, ...buttons(...first, ...waiting)];
  return rows.map((row) => (row === last ? { menu: { ...last.menu, options } } : row));
}

function stepAwayButton(scene: Scene): GameRow[] {
  const order = { verb: "autopilot", member: scene.hero.seat } as const;
  const label = scene.t("company.button.step-away");
  return buttons(!scene.refusal(order) && { action: scene.turn(order), label, emoji: ICONS.autopilot });
}

/** `unshared`: friends' presses won't change this message. */
export function withCompany(scene: Scene, screen: GameScreen, view: View, unshared: boolean): GameScreen {
  const { run, solo, presentation } = scene;
  if (run.ending || (solo && run.away.length === 0)) return screen;
  const text = lines(screen.text, companyLines(scene));
  if (view === "party")
    return presentation.finish({ ...screen, text, rows: [...screen.rows, ...stepAwayButton(scene)] });
  if (view !== "board" && view !== "onward") return screen;
  const refresh = unshared && !solo ? [option(scene, "refresh", scene.view(view))] : [];
  return presentation.finish({
    ...screen,
    text: lines(
      text,
      isStalled(scene.world) && scene.t("company.line.stalled"),
      refresh.length > 0 && small(scene.t("company.line.unshared")),
    ),
    rows: withOptions(screen.rows, refresh, waitingOptions(scene)),
  });
}

/** For someone let in during a fight. It may be public, so it is about them and not to them. */
export function arrivingScreen(scene: Scene, leaving: boolean): GameScreen {
  const { t } = scene;
  return scene.presentation.finish({
    tone: "good",
    text: lines(companyLines(scene), small(t("company.arriving.note"))),
    rows: buttons(
      { action: scene.view("board"), label: t("company.option.refresh"), emoji: ICONS.refresh },
      leaving && { action: scene.turn({ verb: "quit" }), label: t("run.button.leave"), look: "danger" },
    ),
  });
}

export function pingScreen(language: Language, why: "awaited" | "entered", ids: string[]): GameScreen {
  const text = language.t(`company.ping.${why}`, { people: language.list(ids.map((id) => `<@${id}>`)) });
  return { tone: "calm", text, rows: [], ping: ids };
}
