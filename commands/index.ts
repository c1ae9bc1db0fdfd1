import type { SlashCommand } from "../src/chat/slash.js";
import { achievements } from "./achievements.js";
import { attack } from "./attack.js";
import { buy } from "./buy.js";
import { challenge } from "./challenge.js";
import { character } from "./character.js";
import { choose } from "./choose.js";
import { codex } from "./codex.js";
import { daily } from "./daily.js";
import { data } from "./data.js";
import { drink } from "./drink.js";
import { drop } from "./drop.js";
import { dungeon } from "./dungeon.js";
import { flee } from "./flee.js";
import { get } from "./get.js";
import { give } from "./give.js";
import { guard } from "./guard.js";
import { help } from "./help.js";
import { inventory } from "./inventory.js";
import { leaderboard } from "./leaderboard.js";
import { look } from "./look.js";
import { manage } from "./manage.js";
import { map } from "./map.js";
import { move } from "./move.js";
import { party } from "./party.js";
import { play } from "./play.js";
import { profile } from "./profile.js";
import { quit } from "./quit.js";
import { replay } from "./replay.js";
import { sell } from "./sell.js";
import { settings } from "./settings.js";
import { shop } from "./shop.js";
import { siege } from "./siege.js";
import { status } from "./status.js";
import { talk } from "./talk.js";
import { unlock } from "./unlock.js";
import { use } from "./use.js";
import { wield } from "./wield.js";

export const COMMANDS: readonly SlashCommand[] = [
  play,
  move,
  look,
  map,
  status,
  choose,
  quit,
  help,
  attack,
  guard,
  flee,
  drink,
  inventory,
  get,
  drop,
  wield,
  use,
  give,
  shop,
  buy,
  sell,
  unlock,
  talk,
  character,
  party,
  daily,
  challenge,
  siege,
  leaderboard,
  achievements,
  codex,
  profile,
  replay,
  dungeon,
  settings,
  manage,
  data,
];
