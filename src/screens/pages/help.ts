import { DUNGEON_LIMITS } from "../../content/reader/limits.js";
import type { Content } from "../../engine/content.js";
import { MAX_PARTY } from "../../engine/party.js";
import { STATS } from "../../engine/sheet/character-sheet.js";
import { buttons, type GameScreen, menus, page } from "../actions.js";
import { ACTS } from "../acts.js";
import { ARENA_SIGNS, HINT_SIGNS, ICONS, MAZE_SIGNS, type Sign } from "../symbols.js";
import { capital, lines, small } from "../text.js";
import { COMMAND_GROUPS } from "../words/commands.js";
import { daringText, roleText, STAT_WORDS } from "../words/things.js";

interface Topic {
  title: string;
  body(content: Content): string;
}

function signs(list: readonly Sign[]): string {
  return list.map(({ emoji, meaning }) => `${emoji} ${meaning}`).join(" · ");
}

function named(things: Iterable<{ emoji: string; name: string }>): string {
  return signs([...things].map(({ emoji, name }) => ({ emoji, meaning: name })));
}

export const HELP_TOPICS = {
  basics: {
    title: "The basics",
    body: () =>
      lines(
        "`/play`, then **Quick start**. Press a room to walk there, and a monster to hit it.",
        "Each floor hides its stairs, which take a **key**. Going down levels you up, heals you and offers a boon. Beat the boss of floor 9 to win.",
        "Every press is saved, and nothing times out. `/play` always brings your board back.",
      ),
  },
  floors: {
    title: "Floors",
    body: () =>
      lines(
        "Press any room next to explored ground to walk there. Each new room heals a little.",
        "Keys come from caches, the store, and bosses. With none, fight the **warden** at the stairs for one. A key also opens a locked door, with gear behind it.",
        "Walking onto the stairs with a key takes you down at once. The draught always gives them away.",
        "After a boss you may **go home** with an heirloom. Death ends the run, but your character keeps their level.",
      ),
  },
  fights: {
    title: "Fights",
    body: (content) =>
      lines(
        "A turn is an optional **move of up to 2 steps**, then one action. Press an enemy to attack, or yourself to guard for half damage.",
        "Enemies announce every attack. Threatened cells are hit when your turn ends. An enemy that **aims** can't be dodged: hit it to spoil the shot.",
        "**Physical** hits what is beside you, **Ranged** needs a clear row or column from 2 away, and **Magical** reaches far but has few charges. Changing is free.",
        `Dodging has a price: from a threatened cell you deal **${daringText(content)}**, and an enemy that dies first never strikes.`,
        "An enemy that you push or swap can be hit by its allies.",
        `From round ${content.tuning.aimRound} every enemy aims, and only a Ranger's shot can still be spoiled. Fleeing takes the hits already announced, and the enemies wait.`,
      ),
  },
  characters: {
    title: "Characters and roles",
    body: (content) =>
      lines(
        STATS.map((stat) => `**${capital(stat)}**: ${STAT_WORDS[stat].does}`).join(". "),
        ...[...content.roles.values()].map((role) => `**${role.name}**, ${roleText(role, content)}`),
        small("Damage grows with level, and so do enemies."),
      ),
  },
  items: {
    title: "Items and people",
    body: ({ tuning }) =>
      lines(
        `You carry 10 + Strength in weight, and ${tuning.potionCap} potions at most. What you drop stays where it is.`,
        "A weapon adds damage and reach to its own style. Armour works while worn, and trinkets while carried.",
        "The store and merchants buy and sell; Charisma moves their prices.",
        "People give true rumours and errands. Some replies need the right race, role, job or stat. Companions fight by themselves, and are lost if you flee while they lie fallen.",
      ),
  },
  together: {
    title: "Playing together",
    body: () =>
      lines(
        `Up to ${MAX_PARTY} share one board, its gold and its keys. Use \`/party invite\`, or press **Ask to join** on a friend's board. Any levels can play together.`,
        "Everyone acts once a round, in any order. After a minute, the menu lets you have an idle friend guard.",
        "Fleeing, going home and spending the last key need a second person's press.",
        "`/daily` is three floors, the same for everyone, once a day. `/leaderboard`, `/achievements` and `/replay` keep the score.",
      ),
  },
  symbols: {
    title: "Symbols",
    body: (content) =>
      lines(
        `**Heroes** ${content.heroSymbols.join(" ")} · **Walls** ${ACTS.map(({ rock }) => rock).join(" ")}`,
        `**Floors** ${signs(Object.values(MAZE_SIGNS))}`,
        `**Hints** ${signs(Object.values(HINT_SIGNS))}`,
        `**Fights** ${signs([...Object.values(ARENA_SIGNS), { emoji: ICONS.ward, meaning: "damage absorbed" }, { emoji: ICONS.potion, meaning: "potions" }])}`,
        `**Enemies** ${named([...content.monsters.values(), content.swampCreature, content.warden, ...content.bosses])} · ${content.spareSymbols.join("")} a server's own`,
        `**Friends** ${named(new Map<string, { emoji: string; name: string }>([...content.people, ...content.allies]).values())}`,
        "Blue can be explored or attacked, red is about to be hit, and green is a hero on safe ground.",
      ),
  },
  commands: {
    title: "Commands",
    body() {
      const groups = Object.entries(COMMAND_GROUPS).map(
        ([group, names]) => `**${group}** ${names.map((name) => `\`/${name}\``).join(" ")}`,
      );
      return lines(
        ...groups,
        "Each says what it does as you type it. `/choose` offers whatever the current screen does.",
      );
    },
  },
  dungeons: {
    title: "Making dungeons",
    body: () =>
      lines(
        "With Manage Server, `/dungeon upload` takes a text file or pasted text like this:",
        "```\nRat Cellar\nn m n # i\ns n n # d\nn i # n n\nm n n p n\nn # n m f\n\nGiant Rat,1\nImp,3,m\n```",
        "`s` start · `f` finish · `i` item · `m` monster · `n` nothing · `#` rock · `d` door · `p` person · `b` boss",
        `Add up to ${DUNGEON_LIMITS.floors} floors, and your own enemies as \`Name,HP\`.`,
      ),
  },
} satisfies Record<string, Topic>;

export type HelpTopic = keyof typeof HELP_TOPICS;

export function helpScreen(topic: HelpTopic, content: Content, supportUrl: string | undefined): GameScreen {
  const { title, body } = HELP_TOPICS[topic];
  const text = lines(
    `### ${title}`,
    body(content),
    small(
      `Report a problem ${supportUrl ? `at ${supportUrl}` : "to this server's managers"} · \`/data export\` gives you your data, and \`/data delete\` removes it · \`/settings\` has a text mode for screen readers`,
    ),
  );
  const others = Object.entries(HELP_TOPICS).filter(([key]) => key !== topic);
  const rows = [
    ...buttons({ action: page("play"), label: "Play", emoji: "⚔️", look: "primary" }),
    ...menus(
      "Another topic",
      others.map(([key, other]) => ({ action: page("help", key), label: other.title })),
    ),
  ];
  return { tone: "calm", text, rows };
}
