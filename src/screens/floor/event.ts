import { compact } from "es-toolkit";
import { isOfUse } from "../../engine/floor/event-effects.js";
import type { Choice, Needs, RoomEvent } from "../../engine/floor/floor-content.js";
import { possessionOf } from "../../engine/floor/possessions.js";
import { choicesHere, eventHere, type OpenChoice, qualifies, stageChoices } from "../../engine/floor/room-events.js";
import { refuseToCarry, takeOut } from "../../engine/pack.js";
import { buttons, type GameScreen } from "../actions.js";
import { roomStory } from "../authored.js";
import { earnedLines, partyLines, proposalLine } from "../run/parts.js";
import { report } from "../run/report.js";
import type { Scene } from "../run/scene.js";
import { heading, lines, small } from "../text.js";
import { nameAt, nameOf, personName } from "../words/names.js";
import { commas, dotted, sentences } from "../words/series.js";
import { effectsText } from "./effects.js";

function saysOf({ language }: Scene, event: RoomEvent, { id }: Choice): string {
  return language.lookUp(`${event.ref}.${id}.says`);
}

/** A phrase for each part of a condition, with whether the party meets that part. */
function partsOf(scene: Scene, needs: Needs): { text: string; met: boolean }[] {
  const { t, language, world } = scene;
  const { races = [], roles = [], jobs = [], items = [], builds = [], companions = [], stat, confidant } = needs;
  const parts: [string, Needs][] = [
    ...races.map((id): [string, Needs] => [nameOf(language, "race", id).text, { races: [id] }]),
    ...roles.map((id): [string, Needs] => [nameOf(language, "role", id).text, { roles: [id] }]),
    ...jobs.map((id): [string, Needs] => [nameOf(language, "job", id).text, { jobs: [id] }]),
    ...items.map((id): [string, Needs] => [scene.itemName(id).text, { items: [id] }]),
    ...builds.map((id): [string, Needs] => [
      t("floor.needs.build", { build: nameAt(language, `build.${id}`) }),
      { builds: [id] },
    ]),
    ...companions.map((id): [string, Needs] => [personName(language, id).text, { companions: [id] }]),
  ];
  if (stat) parts.push([`${t(`stat.${stat[0]}.short`)} ${stat[1]}`, { stat }]);
  if (confidant) parts.push([t("floor.needs.confidant"), { confidant }]);
  return parts.map(([text, part]) => ({ text, met: qualifies(world, part) }));
}

function oddsText({ t }: Scene, { choice: { check }, odds }: OpenChoice): string {
  if (odds === null) return "";
  return check?.stat
    ? t("floor.choice.check", { stat: t(`stat.${check.stat}.short`), odds })
    : t("floor.choice.odds", { odds });
}

/** Tried on a copy of the pack, as the price may make room. A party's board can't say whose pack it will be. */
function noRoomText(scene: Scene, { cost = [], gain }: Choice): string {
  const { content } = scene;
  if (!scene.solo) return "";
  const hero = structuredClone(scene.hero);
  for (const effect of [...cost, ...gain]) {
    const parted = effect.kind === "part" && effect.with !== "relic" && possessionOf(hero, effect.with, content);
    if (parted) takeOut(hero, parted.id);
    if (effect.kind !== "item") continue;
    if (refuseToCarry(hero, effect.item, 1, content))
      return scene.t("floor.choice.no-room", { item: scene.itemName(effect.item) });
    hero.pack.push(effect.item);
  }
  return "";
}

/** A mark pays out two floors down, which may be past the last. */
function lateText({ t, run, world, content }: Scene, { gain }: Choice): string {
  const last = world.mode.lastFloor ?? world.mode.conquestFloor(content);
  const waits = gain.some((effect) => effect.kind === "mark" && effect.mark.atStairs?.length);
  return waits && last !== null && run.depth <= last && run.depth + 2 > last ? t("floor.choice.late", { last }) : "";
}

function choiceLines(scene: Scene, event: RoomEvent, open: OpenChoice): string {
  const { t, language } = scene;
  const { choice, odds, refusal } = open;
  const reason = choice.needs && partsOf(scene, choice.needs).find(({ met }) => met);
  const leadsOn = event.choices.some(({ after }) => after === choice.id);
  // What would be skipped isn't promised.
  const gains = choice.gain.filter((effect) => refusal || !scene.solo || isOfUse(scene.world, scene.hero, effect));
  const gain = commas(language, [effectsText(scene, gains), leadsOn && t("floor.choice.more")]);
  const failure = effectsText(scene, choice.fail ?? []) || t("floor.choice.nothing");
  const barred = refusal && !scene.anyoneMay({ verb: "choose", choice: choice.id });
  return lines(
    dotted(`**${saysOf(scene, event, choice)}**`, reason?.text, oddsText(scene, open)),
    small(
      sentences(
        choice.cost && t("floor.choice.price", { effects: effectsText(scene, choice.cost) }),
        t(odds === null ? "floor.choice.gain" : "floor.choice.success", { effects: gain }),
        !barred && lateText(scene, choice),
        odds !== null && t("floor.choice.failure", { effects: failure }),
        !barred && noRoomText(scene, choice),
        barred && t(refusal.why === "nothing-to-gain" ? "floor.choice.useless" : "floor.choice.unaffordable"),
      ),
    ),
  );
}

/** Who else would have had a choice here: something to come back for. */
function closedLine(scene: Scene): string {
  const closed = compact(stageChoices(scene.world).map(({ needs }) => !qualifies(scene.world, needs) && needs));
  const needs = closed.flatMap((each) => partsOf(scene, each).map(({ text }) => text));
  return small(needs.length > 0 && scene.t("floor.choice.closed", { needs: scene.language.list(needs, "or") }));
}

/** Its first control is the way back to the board, which costs nothing and leaves the event open. */
export function eventScreen(scene: Scene): GameScreen | null {
  const { t, language, world, run } = scene;
  const event = eventHere(world);
  if (!event || world.phase !== "maze") return null;
  const open = choicesHere(world, scene.hero);
  const last = world.room.event?.taken.at(-1);
  const story = run.recent.some(({ type }) => type === "chose")
    ? report(scene, run.recent)
    : language.lookUp(last ? `${event.ref}.${last}.then` : `${event.ref}.text`);
  const text = lines(
    heading(scene.icon(event.emoji) + nameAt(language, event.ref).text),
    !last && roomStory(scene),
    story,
    ...open.map((each) => choiceLines(scene, event, each)),
    closedLine(scene),
    small(!scene.solo && t("floor.choice.party")),
    partyLines(scene),
    proposalLine(scene),
    earnedLines(scene),
  );
  const choices = open.map((each) => {
    const [says, odds] = [saysOf(scene, event, each.choice), oddsText(scene, each)];
    const label = odds ? t("floor.choice.label", { says, odds }) : says;
    return scene.button({ verb: "choose", choice: each.choice.id }, { label, look: "primary" });
  });
  const leave = { action: scene.view("onward"), label: t("floor.event.leave"), emoji: "🚶" };
  return { tone: scene.act.tone, text, rows: [leave, ...choices].flatMap((button) => buttons(button)) };
}
