import { personOption } from "../src/chat/candidates.js";
import { showOffer } from "../src/chat/pages/parties.js";
import { currentRun, showRun, typedTurn } from "../src/chat/playing.js";
import { command, type SlashCommand } from "../src/chat/slash.js";
import { termsOf } from "../src/game/modes.js";
import { refuse } from "../src/game/refused.js";
import { page } from "../src/screens/actions.js";

const stranger = personOption(({ residents }) => residents, "nobody-to-ask");
const companion = personOption(({ companions }) => companions, "nobody-to-ask");
const user = { type: "user", required: true } as const;

export const party: SlashCommand = {
  name: "party",
  subcommands: [
    command({
      name: "show",
      async run(context) {
        const { game, caller } = context;
        const playerRun = await game.runs.current(caller);
        // The daily's party screen has no way to invitations, and they are for the adventure beside it.
        const invited =
          playerRun && termsOf(playerRun.run).slot !== "adventure" && (await game.parties.pending(caller)).length > 0;
        return playerRun && !invited
          ? showRun(context, playerRun, { view: "party" }, "looking")
          : context.act(page("invitations"));
      },
    }),
    command({
      name: "recruit",
      options: { person: stranger },
      run: (context, given) =>
        typedTurn(context, (here) => ({ verb: "recruit", person: stranger.read(here, given.person) })),
    }),
    command({
      name: "dismiss",
      options: { person: companion },
      run: (context, given) =>
        typedTurn(context, (here) => ({ verb: "dismiss", person: companion.read(here, given.person) })),
    }),
    command({
      name: "invite",
      options: { user },
      async run(context, given) {
        const { game, caller, requestId } = context;
        return showOffer(context, await game.parties.invite(caller, given.user, requestId));
      },
    }),
    command({
      name: "remove",
      options: { user },
      run: (context, given) =>
        typedTurn(context, ({ situation }) => ({ verb: "remove", member: situation.seatOf(given.user.userId) })),
    }),
    command({
      name: "autopilot",
      options: { user: { type: "user" } },
      run: (context, given) =>
        typedTurn(context, ({ situation }) => ({
          verb: "autopilot",
          member: situation.seatOf(given.user?.userId ?? context.caller.id),
        })),
    }),
    command({ name: "ping", run: async (context) => context.act(page("ping", (await currentRun(context)).id)) }),
    // Alone, leaving would end the run, and that is for `/quit` to ask about.
    command({
      name: "leave",
      async run(context) {
        const playerRun = await currentRun(context);
        const { run, seat } = playerRun;
        if (run.heroes.every((hero) => hero.seat === seat)) refuse({ why: "alone" });
        return showRun(context, playerRun, { view: "quit" }, "looking");
      },
    }),
  ],
};
