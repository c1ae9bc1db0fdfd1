import { personOption, seatOf } from "../src/chat/candidates.js";
import { complain } from "../src/chat/context.js";
import { showInvitation } from "../src/chat/pages/parties.js";
import { showRun, typedTurn } from "../src/chat/playing.js";
import type { SlashCommand, SlashOption } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";

const stranger = personOption(({ world }) => world.room.people ?? [], "nobody-to-ask");
const companion = personOption(({ run }) => run.companions, "nobody-to-ask");
const user: SlashOption = { name: "user", type: "user", required: true };

export const party: SlashCommand = {
  name: "party",
  subcommands: [
    {
      name: "show",
      async run(context) {
        const seated = await context.game.runs.current(context.caller);
        return seated ? showRun(context, seated, { view: "party" }, "looking") : context.act(page("invitations"));
      },
    },
    {
      name: "recruit",
      options: [stranger],
      run: (context, given) =>
        typedTurn(context, (scene) => ({ verb: "recruit", person: stranger.read(scene, given) })),
    },
    {
      name: "dismiss",
      options: [companion],
      run: (context, given) =>
        typedTurn(context, (scene) => ({ verb: "dismiss", person: companion.read(scene, given) })),
    },
    {
      name: "invite",
      options: [user],
      run: async ({ game, caller }, given) =>
        showInvitation(await game.parties.invite(caller, given.user("user") ?? complain({ why: "not-yourself" }))),
    },
    {
      name: "remove",
      options: [user],
      run: (context, given) => typedTurn(context, (_, seated) => ({ verb: "remove", member: seatOf(seated, given) })),
    },
    // Alone, leaving would end the run, and that is for `/quit` to ask about.
    {
      name: "leave",
      run: (context) => typedTurn(context, ({ solo }) => (solo ? complain({ why: "alone" }) : { verb: "quit" })),
    },
  ],
};
