import { DAILY_FLOORS } from "../../engine/modes.js";
import { heirloomOf } from "../../engine/pack.js";
import { scoreItems, scoreOf } from "../../engine/score.js";
import { dayOf } from "../../game/calendar.js";
import { termsOf } from "../../game/modes.js";
import { buttons, type GameRow, type GameScreen, page } from "../actions.js";
import { sortieEndingScreen } from "../endings/sortie.js";
import { unlockedLines, unlocksButton } from "../endings/unlocked.js";
import { epilogue, storyProgress } from "../floor/story.js";
import { runCard } from "../pictures/pictures.js";
import { ICONS } from "../symbols.js";
import { lines, literal, relativeTime, signed, small } from "../text.js";
import { dayText } from "../words/dates.js";
import { callings } from "../words/identity.js";
import { enemyName, harmName, nameAt } from "../words/names.js";
import { twistNames } from "../words/rules.js";
import { dotted, together } from "../words/series.js";
import { heroName } from "./mentions.js";
import { earnedLines, floorTitle } from "./parts.js";
import { report } from "./report.js";
import type { Scene } from "./scene.js";

function fate(scene: Scene): { emoji: string; title: string; sentence: string } {
  const { t, language, run } = scene;
  const { ending, depth, won } = run;
  const names = run.heroes.map(({ seat }) => heroName(scene, seat, `**${scene.nameOf(seat)}**`));
  const heroes = together(language, names);
  if (ending?.how === "died") {
    const killer = ending.killer && enemyName(language, ending.killer, literal);
    return {
      emoji: won ? "👑" : "🪦",
      title: t(won ? "ending.title.champion" : "ending.title.died"),
      sentence: killer
        ? t("ending.fate.died", { heroes, depth, killer, attack: nameAt(language, ending.by) })
        : t("ending.fate.harmed", { heroes, depth, harm: harmName(language, ending.by) }),
    };
  }
  const how = ending?.how ?? "quit";
  const victorious = how === "home" && won;
  return {
    emoji: victorious ? "👑" : { home: ICONS.home, finished: "👑", quit: "🚪" }[how],
    title: t(`ending.title.${victorious ? "victorious" : how}`),
    sentence: t(`ending.fate.${how}`, { heroes, depth }),
  };
}

function isOld({ run, world }: Scene): boolean {
  const { day } = termsOf(run);
  return day !== null && day < dayOf(world.now);
}

/** A contest's score is what people will argue about, so it shows its working. */
function scoreLines(scene: Scene): string {
  const { t, run } = scene;
  const score = scoreOf(run);
  if (!termsOf(run).contest) return t("ending.tally", { ...run.tally, score });
  const items = scoreItems(run).map(({ what, count, points }) =>
    t(`ending.score.${what}`, { count, points: signed(points) }),
  );
  return lines(t("ending.score", { score }), ...items.map(small));
}

function keptLine(scene: Scene): string {
  const { t, run, hero, content } = scene;
  const { day, contest, progress } = termsOf(run);
  if (day && contest)
    return isOld(scene)
      ? t("ending.old-daily", { day: dayText(scene.language, day) })
      : t("ending.next-daily", { time: relativeTime(contest.closesAt) });
  if (!progress) return "";
  const wentHome = run.ending?.how === "home";
  if (!scene.solo) return t(wentHome ? "ending.kept.levels-and-heirlooms" : "ending.kept.levels");
  const { level } = hero.sheet;
  const heirloom = wentHome && heirloomOf(hero, content);
  return heirloom
    ? t("ending.kept.level-and-heirloom", { level, item: scene.itemName(heirloom) })
    : t("ending.kept.level", { level });
}

function onwardButtons(scene: Scene): GameRow[] {
  const { t, run, viewing } = scene;
  const { board, contest, day, dungeon, progress } = termsOf(run);
  const again = dungeon ? page("dungeon-play", dungeon.id) : page("start", progress ? run.tier : 1);
  const old = isOld(scene);
  return buttons(
    old && { action: page("daily"), label: t("ending.button.today"), emoji: ICONS.daily, look: "primary" },
    !scene.solo && {
      action: page("together", viewing.id),
      label: t("company.button.together"),
      emoji: "👥",
      look: "primary",
    },
    {
      action: scene.solo ? again : page("again", run.tier, dungeon?.id ?? ""),
      label: t(contest ? "ending.button.adventure" : "ending.button.again"),
      emoji: "⚔️",
      look: old || !scene.solo ? "plain" : "primary",
    },
    contest &&
      board !== null && {
        action: day === null ? page("post", board) : scene.view("share"),
        label: t("ending.button.share"),
        emoji: "📣",
        look: "good",
      },
    contest && board !== null && { action: page("leaderboard", board), label: t("page.link.leaderboard"), emoji: "🥇" },
    { action: scene.view("card"), label: t("ending.button.card"), emoji: "🖼️" },
    { action: page("replay", viewing.id, 0), label: t("ending.button.replay"), emoji: "🎞️" },
    scene.solo && { action: page("play"), label: t("ending.button.menu") },
  );
}

export function endingScreen(scene: Scene): GameScreen {
  const { t, run } = scene;
  if (termsOf(run).siege !== null) return sortieEndingScreen(scene);
  const { news } = scene.viewing;
  const { emoji, title, sentence } = fate(scene);
  const text = lines(
    `### ${scene.icon(emoji)}${title}`,
    epilogue(scene) || sentence,
    run.ending?.how === "died" && small(report(scene, run.recent).split("\n").at(-1)),
    scoreLines(scene),
    news?.standing && t(news.standing.tied ? "ending.standing.tied" : "ending.standing", news.standing),
    news?.late && t("ending.too-late"),
    keptLine(scene),
    news?.missedLeague && t("daily.missed-league"),
    earnedLines(scene),
    unlockedLines(scene),
    storyProgress(scene),
  );
  const rows = [...onwardButtons(scene), ...buttons(unlocksButton(scene))];
  return { tone: run.won || run.ending?.how === "home" ? "gold" : "grave", text, rows };
}

export function cardScreen(scene: Scene): GameScreen {
  const text = lines(
    fate(scene).sentence,
    small(dotted(floorTitle(scene), scene.t("run.score", { score: scoreOf(scene.run) }))),
  );
  return {
    tone: scene.run.won ? "gold" : "grave",
    text,
    picture: runCard(scene.language, scene.run, scene.content),
    rows: [],
  };
}

/** Tells how each fight went, and nothing of where or against what. */
export function shareScreen(scene: Scene): GameScreen {
  const { t, language, run, hero, presentation } = scene;
  const { day, streak } = termsOf(run);
  const floors = Array.from({ length: run.depth }, (_, index) => {
    const depth = index + 1;
    const marks = run.trail.filter((fight) => fight.depth === depth).map(({ mark }) => mark);
    return presentation.trail(scene, { depth, marks, cleared: depth < run.depth || run.won });
  });
  const text = lines(
    `**${t("ending.share.title", { day: day === null ? "" : dayText(language, day) })}**`,
    small(twistNames(language, run.twists)),
    t(run.won ? "ending.share.cleared" : "ending.share.stopped", {
      name: heroName(scene, hero.seat),
      role: callings(language, hero.sheet).role,
      depth: run.depth,
      last: DAILY_FLOORS,
      score: scoreOf(run),
    }),
    ...floors,
    streak > 0 && scene.icon("🔥") + t("ending.share.streak", { streak }),
    small(t("ending.share.footer", { wording: presentation.wording, command: "/daily" })),
  );
  const rows = buttons({ action: page("daily"), label: t("ending.button.try"), emoji: ICONS.daily });
  return { tone: run.won ? "gold" : "grave", text, rows };
}
