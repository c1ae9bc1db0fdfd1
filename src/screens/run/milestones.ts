import { mayGoHome } from "../../engine/commands/progress.js";
import { lookUp } from "../../engine/content.js";
import { distinct } from "../../engine/lists.js";
import { canBeHeirloom, heirloomOf } from "../../engine/pack.js";
import { maxHpOf } from "../../engine/perks.js";
import { scoreOf } from "../../engine/score.js";
import { MAX_TIER } from "../../engine/start.js";
import { FLOORS_PER_ACT } from "../../engine/world.js";
import { buttons, type GameButton, type GameScreen, menus } from "../actions.js";
import { ICONS } from "../symbols.js";
import { capital, lines, listed, small } from "../text.js";
import { itemText, perkText } from "../words/things.js";
import { earnedLines, floorTitle, proposalLine } from "./parts.js";
import { report } from "./report.js";
import type { Scene } from "./scene.js";

/** The screens between floors, and the choices that end a run. */

function homeButton(scene: Scene): GameButton | false {
  return mayGoHome(scene.world) && { action: scene.view("home"), label: "Go home", emoji: ICONS.home };
}

export function campScreen(scene: Scene): GameScreen {
  const { run, content, hero, solo } = scene;
  const boons = run.floor.boons.map((id) => lookUp(content.boons, id));
  const choosing = run.heroes.filter(({ choosingBoon }) => choosingBoon);
  const grown = run.depth % FLOORS_PER_ACT === 1 && run.depth <= 3 * FLOORS_PER_ACT;
  const owned = (id: string): string => (solo && hero.boons[id] ? ` (you have ${hero.boons[id]}; they stack)` : "");
  const text = lines(
    `### ${floorTitle(scene)}`,
    report(
      scene,
      run.recent.filter(({ type }) => type !== "healed"),
    ),
    solo
      ? `You are **level ${hero.sheet.level}**, and healed to ${maxHpOf(hero)} HP.`
      : "Everyone has levelled up, and is healed.",
    grown && "Signature abilities grow stronger here.",
    solo
      ? "**Choose a boon** for the rest of the run:"
      : `**Still to choose a boon:** ${listed(choosing.map(({ seat }) => scene.nameOf(seat)))}`,
    ...boons.map(({ id, emoji, name, perks }) => `${scene.icon(emoji)}**${name}**: ${perkText(perks)}${owned(id)}`),
    proposalLine(scene),
    earnedLines(scene),
    small("Damage numbers grow with your level."),
  );
  const choices = boons.map(({ id, name, emoji }) =>
    scene.button({ verb: "boon", boon: id }, { label: name, emoji, look: "primary" }),
  );
  const nudge: GameButton | false = !solo && {
    action: scene.turn({ verb: "nudge" }),
    label: "Choose for the idle",
    emoji: "⏰",
  };
  return { tone: scene.act.tone, text, rows: [...buttons(...choices), ...buttons(homeButton(scene), nudge)] };
}

export function victoryScreen(scene: Scene): GameScreen {
  const { run } = scene;
  const text = lines(
    `### ${scene.icon("👑")}Mirekeep is yours`,
    report(scene, run.recent),
    `The furnace gutters, and for the first time in an age the keep is cold. **You have won**, with ${scoreOf(run)} points so far.`,
    run.tier < MAX_TIER ? `Tier ${run.tier + 1} is open for your next run.` : "There is no harder tier.",
    "Go home with an heirloom, or go on: the stairs never end.",
    earnedLines(scene),
  );
  return {
    tone: "gold",
    text,
    rows: buttons({ action: scene.view("onward"), label: "Go on", emoji: "🪜", look: "primary" }, homeButton(scene)),
  };
}

export function homewardScreen(scene: Scene): GameScreen {
  const { hero, content } = scene;
  const heirloom = heirloomOf(hero, content);
  const gear = distinct(hero.pack).filter((id) => canBeHeirloom(id, content) && id !== heirloom);
  const text = lines(
    "### Go home?",
    "This ends the run. Your character keeps their level, and one heirloom for the next run.",
    heirloom
      ? `Your heirloom: ${scene.icon(scene.item(heirloom).emoji)}**${scene.item(heirloom).name}**, ${itemText(scene.item(heirloom))}.`
      : "You carry no weapon, armour or trinket to keep.",
    proposalLine(scene),
  );
  const options = gear.map((id) => {
    const item = scene.item(id);
    return {
      action: scene.turn({ verb: "keep", item: id }, { view: "home" }),
      label: `Keep ${item.name}`,
      emoji: item.emoji,
      description: capital(itemText(item)),
    };
  });
  const go = scene.button({ verb: "home" }, { label: "Go home", emoji: ICONS.home, look: "good" });
  return { tone: "gold", text, rows: [...buttons(scene.back, go), ...menus("Choose another heirloom", options)] };
}

export function quitScreen(scene: Scene): GameScreen {
  const { solo, run } = scene;
  const text = lines(
    solo ? "### Quit this run?" : "### Leave the party?",
    solo
      ? "The run ends here, and its gold and gear are lost. Your character and their level stay."
      : "The others go on without you.",
    run.mode.kind === "daily" && "This is your one try at this daily dungeon.",
    small("To take a break, just stop: every press is saved, and nothing times out."),
  );
  const quit = scene.button({ verb: "quit" }, { label: solo ? "Quit the run" : "Leave the party", look: "danger" });
  return { tone: "warning", text, rows: buttons({ ...scene.back, label: "Keep playing" }, quit) };
}
