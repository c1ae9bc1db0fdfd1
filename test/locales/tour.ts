import { EXAMPLE } from "../../src/game/dungeons.js";
import { viewOf } from "../../src/screens/actions.js";
import { actionOf, controlsOf, pageControl } from "./stage.js";

/** What the players write. */
export const LATIN = { heroes: ["Ana", "Boris"], dungeons: ["Aldor", "Belmar"], monster: "Grok" };
export const CYRILLIC = { heroes: ["Аня", "Борис"], dungeons: ["Погреб", "Подвал"], monster: "Крыса" };

const FLOOR = "s m n f #\n# # # # #\n# # # # #\n# # # # #\n# # # # #";
const MOST_CREATOR_STEPS = 20;

const leadsTo = (reply, page) => controlsOf(reply).some((control) => actionOf(control).page === page);

async function pressAll(player, reply, ...pages) {
  // The example dungeon is a file, in its author's language.
  const leavesLanguage = (control) => control.action.includes(EXAMPLE) || actionOf(control).args[0] === "language";
  for (const control of controlsOf(reply))
    if (pages.includes(actionOf(control).page) && !leavesLanguage(control)) await player.press(control.action);
}

async function settle(anya, boris) {
  for (const page of ["play", "characters", "replay", "leaderboard", "dungeons", "invitations"]) await anya.page(page);
  await anya.slash("character sheet");
  await pressAll(anya, await anya.page("help"), "help");
  await pressAll(boris, await boris.page("settings"), "prefer", "rule");
  await pressAll(boris, await boris.page("settings"), "prefer", "rule");
  for (const page of ["prefer", "rule"]) await anya.page(page, "language", anya.locale);
}

async function create(anya) {
  await anya.slash("character create", { name: "", race: "ъ", gender: "ъ", level: 99 });
  await anya.submit(await anya.page("draft-form", "name"), { name: anya.name });
  await anya.page("create");
  let step = await anya.page("creator");
  for (let presses = 0; presses < MOST_CREATOR_STEPS && !leadsTo(step, "edit"); presses++)
    step = await anya.press(controlsOf(step).find(({ disabled }) => !disabled).action);
  await pressAll(anya, step, "sheet", "edit", "characters", "delete");
  await anya.page("switch", actionOf({ action: pageControl(step, "edit") }).args[0]);
  await anya.submit(await anya.press(pageControl(step, "edit")), { name: anya.name });
  for (const option of ["race", "gender", "character"]) await anya.suggest("character edit", option);
  await anya.page("play");
}

async function delveTogether(stage, anya, boris, { dungeons, monster }, hasty) {
  const [first, second] = dungeons.map((name) => `${name}\n${FLOOR}\n\n${monster},1,m`);
  const paste = await anya.page("dungeon-paste");
  await anya.submit(paste, { text: "ъъъ\nЁж,ы\ns n n n n" });
  const stored = await anya.submit(paste, { text: first });
  await pressAll(anya, await anya.page("dungeons"), "dungeon");
  await pressAll(anya, stored, "dungeon", "dungeon-remove", "dungeon-play");
  const runId = await stage.runIdOf(anya);
  await boris.act(viewOf(runId, "board"));
  const request = await boris.page("ask", runId);
  await boris.page("ask", runId);
  await anya.page("invitations");
  await anya.press(pageControl(request, "decline"));
  await anya.press(pageControl(await boris.page("ask", runId), "accept"));
  await boris.slash("party leave");
  await stage.playOut([anya, boris], {
    hasty,
    lastFloor: 1,
    stopAt: (run) => run.floor.rooms.some(({ fight }) => fight),
  });
  await anya.page("ping", runId);
  await stage.lookAround(anya, runId);
  await stage.playOut([anya, boris], { hasty });
  await pressAll(anya, await anya.page("manage"), "manage");
  await boris.submit(await boris.page("dungeon-submit"), { text: second });
  await pressAll(anya, await anya.page("submissions"), "submission");
  const board = await anya.press(pageControl(stored, "leaderboard"));
  await pressAll(anya, board, "replay", "hide");
  await pressAll(anya, board, "leaderboard");
  await pressAll(anya, await anya.page("replay"), "replay");
  await anya.page("achievements");
  await anya.page("together", runId);
  const quit = { kind: "turn", revision: 1, order: { verb: "quit" }, next: { view: "board" } };
  await boris.act({ ...quit, runId: await stage.runIdOf(boris) });
  await anya.press(pageControl(await anya.press(pageControl(stored, "dungeon-remove")), "dungeon-remove"));
  await anya.page("again", "1");
}

async function compete(stage, boris, hasty) {
  const enter = async (menu) => {
    let step = menu;
    while (leadsTo(step, "enter")) step = await boris.press(pageControl(step, "enter"));
    const runId = await stage.runIdOf(boris);
    await boris.page("resume", runId);
    await stage.playOut([boris], { hasty });
    return boris.act(viewOf(runId, "board"));
  };
  await pressAll(boris, await enter(await boris.page("daily")), "leaderboard");
  await pressAll(boris, await boris.page("daily"), "leaderboard");
  const card = await boris.press(pageControl(await boris.page("challenges"), "issue"));
  await pressAll(boris, await enter(card), "post");
  await pressAll(boris, card, "challenge", "leaderboard");
  await boris.press(pageControl(await boris.page("siege"), "sortie"));
  await stage.playOut([boris], { hasty });
  await pressAll(boris, await boris.page("siege"), "siege", "leaderboard");
}

async function lookBack(boris) {
  await pressAll(boris, await boris.page("codex"), "codex");
  await pressAll(boris, await boris.page("profile"), "title", "own-card", "show-off", "hide-profile");
  // Short runs may have earned none to pick.
  await boris.page("title");
  await pressAll(boris, await boris.page("kit"), "kit");
  await boris.slash("data export");
  await boris.press(pageControl(await boris.page("erase"), "erase"));
  await boris.page("start", "1");
}

/** Two people open every page of the game. */
export async function tour(stage, { written = LATIN, hasty = true } = {}) {
  const [anya, boris] = written.heroes.map((name, place) => stage.person(`10000000000000000${place}`, name));
  await settle(anya, boris);
  await create(anya);
  await delveTogether(stage, anya, boris, written, hasty);
  await compete(stage, boris, hasty);
  await lookBack(boris);
}
