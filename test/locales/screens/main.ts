// `npm run screens`: see docs/translating.md.
import { Argument, program } from "commander";
import { maxBy } from "es-toolkit";
import { decode } from "../../../src/chat/controls.js";
import { tagsIn } from "../../../src/locales/sources.mjs";
import { openStage } from "../stage.js";
import { tour } from "../tour.js";
import { Listener } from "./listener.js";
import { campaigns, codex, events, monsters, party, people } from "./scenes.js";
import { abridged, partsOf } from "./text.js";

const PAGES_OF_KIND = {
  creator: /^(creat|draft|character|sheet|switch|edit|delete)/,
  help: /^help/,
  contests: /^(daily|enter|challenge|issue|post|leaderboard|siege|sortie|replay|hide$)/,
  dungeons: /^(dungeon|submission)/,
};

async function pages(language, show) {
  const see = (reply, { path, control }) => {
    const page = path ?? decode(control).action.page ?? "";
    const kind = Object.keys(PAGES_OF_KIND).find((each) => PAGES_OF_KIND[each].test(page)) ?? "pages";
    show(reply.notice ? "refusals" : kind, reply.screen, reply);
  };
  const stage = await openStage({ languages: async () => language, locale: language.tag, see });
  await tour(stage).finally(stage.close);
  for (const error of stage.log.errors) console.error(error);
}

/** Each kind of screen, with the play that it comes from. */
const KINDS = {
  creator: [pages],
  maze: [campaigns],
  fights: [campaigns],
  monsters: [monsters],
  events: [events],
  people: [people],
  shop: [campaigns],
  pack: [campaigns],
  endings: [campaigns],
  party: [party],
  "text-mode": [campaigns],
  codex: [codex],
  help: [pages],
  contests: [pages],
  dungeons: [pages],
  pages: [pages],
  refusals: [pages],
};
const REST = "rest";

/** Few screens that between them say all that isn't `read` yet, in the order of play. */
function fewest(screens, read: Set<string>) {
  const chosen = new Set();
  let left = screens;
  while (left.length > 0) {
    const best = maxBy(left, ({ said }) => said.length);
    for (const each of best.said) read.add(each);
    chosen.add(best.parts);
    left = left
      .map(({ parts, said }) => ({ parts, said: said.filter((each) => !read.has(each)) }))
      .filter(({ said }) => said.length > 0);
  }
  return screens.map(({ parts }) => parts).filter((parts) => chosen.has(parts));
}

program
  .name("npm run screens --")
  .description(`Whole screens from simulated play, each with a message that is new. "${REST}" lists what none showed.`)
  .addArgument(new Argument("<language>", "a folder in src/locales").choices(tagsIn("src/locales")))
  .addArgument(new Argument("[kinds...]", "all of them if left out").choices([...Object.keys(KINDS), REST]))
  .parse();

const [tag, asked] = program.processedArgs;
const wanted = Object.keys(KINDS).filter((kind) => asked.length === 0 || asked.includes(kind));
const listsRest = asked.length === 0 || asked.includes(REST);
const language = new Listener(tag);
const shown = [];
const show = (kind, screen, reply = { screen }) => shown.push({ kind, parts: partsOf(reply), said: language.take() });
for (const play of new Set((listsRest ? Object.keys(KINDS) : wanted).flatMap((kind) => KINDS[kind])))
  await play(language, show);

const read = new Set<string>();
const printed = new Map<string, number>();
for (const kind of wanted) {
  const unread = shown
    .filter((screen) => screen.kind === kind)
    .map(({ parts, said }) => ({ parts, said: said.filter((each) => !read.has(each)) }))
    .filter(({ said }) => said.length > 0);
  for (const [place, parts] of fewest(unread, read).entries()) {
    console.log([`\n──── ${kind} ${place + 1}`, ...abridged(parts, printed)].join("\n"));
  }
}
if (listsRest) {
  console.log(`\n──── ${REST}: messages that no screen showed`);
  for (const [key, source] of Object.entries(language.sources))
    if (!language.heard.has(key)) console.log(`${key}: ${source}`);
}
