import { setAnnouncements, setChampion } from "../src/chat/heralds.js";
import { setBan, setChannel, setMask } from "../src/chat/pages/managing.js";
import { command, type SlashCommand } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";

const user = { type: "user", required: true } as const;

export const manage: SlashCommand = {
  name: "manage",
  serversOnly: true,
  managersOnly: true,
  subcommands: [
    command({
      name: "channel",
      options: { channel: { type: "channel" } },
      run: (context, { channel }) => setChannel(context, channel?.channelId ?? null),
    }),
    command({ name: "ban", options: { user }, run: (context, given) => setBan(context, given.user, true) }),
    command({ name: "unban", options: { user }, run: (context, given) => setBan(context, given.user, false) }),
    command({ name: "mask", options: { user }, run: (context, given) => setMask(context, given.user) }),
    command({ name: "stats", run: (context) => context.act(page("manage", "stats")) }),
    command({
      name: "announce",
      options: { channel: { type: "channel" } },
      run: (context, { channel }) => setAnnouncements(context, channel?.channelId ?? null),
    }),
    command({
      name: "champion",
      options: { role: { type: "role" } },
      run: (context, { role }) => setChampion(context, role ?? null),
    }),
  ],
};
