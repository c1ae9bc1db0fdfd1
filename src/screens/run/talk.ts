import { type Condition, type Errand, lookUp, type Person, type Reply } from "../../engine/content.js";
import { ALL_POINTS } from "../../engine/geometry.js";
import { charismaToRecruit, errandProgress, peopleHere, recruitFee, repliesFor } from "../../engine/people.js";
import type { PersonState } from "../../engine/state.js";
import { dueChapter, recognises } from "../../engine/story.js";
import { shopHere } from "../../engine/trade.js";
import { buttons, type GameButton, type GameScreen, menus } from "../actions.js";
import { lines, literal, small } from "../text.js";
import { tacticText } from "../words/creatures.js";
import { callings } from "../words/identity.js";
import { personName } from "../words/names.js";
import { sentences, together } from "../words/series.js";
import { labelOf } from "./mentions.js";
import { earnedLines, purse } from "./parts.js";
import { coordinates } from "./places.js";
import { report } from "./report.js";
import type { Scene } from "./scene.js";

export function retortScreen(scene: Scene): GameScreen {
  const { t, language } = scene;
  const retorts = scene.arena.enemies.map((enemy) => {
    const name = literal(labelOf(scene, enemy));
    const retort = `species.${enemy.state.species}.retort`;
    const line = language.has(retort)
      ? t("run.speech", { name, words: language.lookUp(retort) })
      : t("talk.speechless", { name });
    return scene.icon(enemy.symbol) + line;
  });
  const text = lines(t("talk.in-fight"), ...retorts, small(t("talk.no-turn")));
  return { tone: "danger", text, rows: buttons(scene.back) };
}

function errandText(scene: Scene, errand: Errand, { consequence }: Reply): string {
  const { t, language, world } = scene;
  const { done, goal } = errandProgress(world, scene.hero, errand);
  const { item: prize, gold } = consequence.kind === "reward" ? consequence : {};
  const pay = together(language, [
    ...(prize ? [scene.itemName(prize)] : []),
    ...(gold ? [t("run.gold", { gold })] : []),
  ]);
  if (errand.task !== "fetch") return t(`talk.errand.${errand.task}`, { done, goal, pay });
  const item = scene.itemName(errand.item);
  const where = done < goal && ALL_POINTS.find((point) => world.roomAt(point).items?.includes(errand.item));
  return sentences(
    t("talk.errand.fetch", { item, done, goal, pay }),
    where && t("talk.errand.lies", { item, place: coordinates(where) }),
  );
}

function companionText(scene: Scene, { companion }: Person, state: PersonState, inParty: boolean): string {
  if (!companion) return "";
  const { t, language, hero } = scene;
  const choosy = !inParty && charismaToRecruit(scene.world, state) > 0;
  return small(
    sentences(
      t("talk.tactic", { tactic: tacticText(language, companion.tactic) }),
      choosy && t("talk.needs", { needed: companion.charisma, charisma: hero.sheet.stats.charisma }),
    ),
  );
}

/** The part of a condition that the viewer meets. */
function conditionText({ t, language, hero: { sheet } }: Scene, { races, roles, jobs, stat }: Condition): string {
  if (races?.includes(sheet.race)) return callings(language, sheet).race.text;
  if (roles?.includes(sheet.role)) return callings(language, sheet).role.text;
  if (jobs?.includes(sheet.job)) return callings(language, sheet).job.text;
  return stat ? `${t(`stat.${stat[0]}.short`)} ${stat[1]}` : "";
}

function replyLabel(scene: Scene, person: Person, { id, needs, cost = 0 }: Reply): string {
  const label = scene.t("talk.reply", { says: scene.language.lookUp(`person.${person.id}.reply.${id}.says`), cost });
  return needs ? `[${conditionText(scene, needs)}] ${label}` : label;
}

export function talkScreen(scene: Scene, state: PersonState): GameScreen {
  const { t, language, world, hero, content, run } = scene;
  const person = lookUp(content.people, state.id);
  const next = { view: "talk", about: person.id } as const;
  const replies = repliesFor(hero, state, content, dueChapter(world, state));
  const reward = replies.find(({ consequence }) => consequence.kind === "reward");
  const inParty = run.companions.includes(state);
  const title = language.lookUp(`person.${person.id}.title`);
  const text = lines(
    `### ${scene.icon(person.emoji)}${t("talk.title", { name: personName(language, person.id), title })}`,
    report(scene, scene.viewing.events ?? []) ||
      t("run.quote", {
        words: language.lookUp(`person.${person.id}.${recognises(world, person.id) ? "again" : "greeting"}`),
      }),
    person.errand && reward && errandText(scene, person.errand, reward),
    companionText(scene, person, state, inParty),
    earnedLines(scene),
    small(purse(scene)),
  );
  const say = (reply: Reply): GameButton => {
    const order = { verb: "say", person: person.id, reply: reply.id } as const;
    const look = (reply === reward || reply.chapter) && !scene.refusal(order) ? "good" : "plain";
    return { action: scene.turn(order, next), label: replyLabel(scene, person, reply), look };
  };
  const fee = recruitFee(hero, state, content);
  const membership: GameButton = inParty
    ? { action: scene.turn({ verb: "dismiss", person: person.id }, next), label: t("talk.wait") }
    : {
        action: scene.turn({ verb: "recruit", person: person.id }, next),
        label: t("talk.recruit", { fee }),
        emoji: "🤝",
        look: scene.refusal({ verb: "recruit", person: person.id }) ? "plain" : "primary",
        // The small print says how much Charisma it takes.
        disabled: run.heroes.every(({ sheet }) => sheet.stats.charisma < charismaToRecruit(world, state)),
      };
  const others = peopleHere(world)
    .filter((other) => other !== state)
    .map(({ id }) => lookUp(content.people, id));
  const rows = [
    ...replies.flatMap((reply) => buttons(say(reply))),
    ...buttons(
      person.companion && membership,
      shopHere(world)?.keeper === person.id && {
        action: scene.view("shop"),
        label: t("talk.trade"),
        emoji: "⚖️",
        look: "primary",
      },
      scene.back,
    ),
    ...menus(
      scene.language,
      t("talk.menu"),
      others.map(({ id, emoji }) => ({
        action: scene.view("talk", id),
        label: t("talk.to", { name: personName(language, id) }),
        emoji,
      })),
    ),
  ];
  return { tone: scene.act.tone, text, rows };
}
