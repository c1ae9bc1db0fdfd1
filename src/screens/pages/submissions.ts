import type { Waiting } from "../../game/dungeons.js";
import type { Actor } from "../../game/services.js";
import type { SubmissionRecord } from "../../game/store.js";
import type { Language } from "../../locales/language.js";
import { buttons, type GameScreen, menus, page } from "../actions.js";
import { heading, lines, literal, relativeTime, small } from "../text.js";
import { readingFile, readingText } from "./dungeon-reading.js";
import { type Queue, sizeText, verdictLine } from "./dungeons.js";

/** For its author, or for a manager. It is also how a manager is asked before their own upload replaces a dungeon. */
export function submissionScreen(
  language: Language,
  waiting: Waiting,
  viewer: Pick<Actor, "id" | "manager">,
): GameScreen {
  const { submission, rival, unused, displaced } = waiting;
  const { id, name, dungeon, authorId } = submission;
  const own = authorId === viewer.id;
  const wipes = rival !== null && !rival.playsAlike;
  const text = lines(
    heading(literal(name)),
    rival && language.t(wipes ? "page.submission.wipes" : "page.submission.revises", { name: literal(rival.name) }),
    displaced && language.t("page.submission.displaced"),
    language.t(`page.submission.${own ? (viewer.manager ? "undecided" : "own") : "other"}`, {
      size: sizeText(language, submission),
      author: `<@${authorId}>`,
    }),
    readingText(language, dungeon, unused),
    !own && small(language.t("page.submission.read-first")),
  );
  const rows = buttons(
    { action: page("dungeon-play", id), label: language.t("page.submission.try"), emoji: "⚔️" },
    { action: page("submission", id, "download"), label: language.t("page.dungeon.download") },
    viewer.manager && {
      action: page("submission", id, "approve", rival?.id ?? ""),
      label: language.t(rival ? "page.submission.replace" : "page.submission.approve"),
      look: wipes ? "danger" : "good",
    },
    {
      action: page("submission", id, "remove"),
      label: language.t(own ? "page.submission.withdraw" : "page.submission.decline"),
    },
  );
  return { tone: wipes ? "warning" : "calm", text, rows, ...readingFile(language, displaced, unused) };
}

export function submissionsScreen(
  language: Language,
  { waiting, judged }: Queue,
  manager: boolean,
  removed?: SubmissionRecord,
): GameScreen {
  const text = lines(
    heading(language.t("page.submissions.title")),
    removed && language.t("page.submissions.removed", { name: literal(removed.name) }),
    verdictLine(language, judged),
    ...waiting.map(({ name, authorId, submittedAt }) =>
      language.t("page.submissions.line", {
        name: literal(name),
        author: `<@${authorId}>`,
        when: relativeTime(submittedAt),
      }),
    ),
    waiting.length === 0 && language.t(manager ? "page.submissions.none" : "page.submissions.none-of-yours"),
  );
  const options = waiting.map((each) => ({
    action: page("submission", each.id),
    label: each.name,
    description: sizeText(language, each),
  }));
  const rows = [
    ...menus(language, language.t("page.submissions.open"), options),
    ...buttons(
      { action: page("dungeon-submit"), label: language.t("page.dungeons.submit"), emoji: "📝" },
      { action: page("dungeons"), label: language.t("page.submissions.back") },
    ),
  ];
  const returned = removed ?? (judged?.verdict === "declined" && judged);
  return { tone: "calm", text, rows, ...(returned && { file: { name: "removed.txt", content: returned.source } }) };
}
