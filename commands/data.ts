import { command, type SlashCommand } from "../src/chat/slash.js";
import { page } from "../src/screens/actions.js";
import { exportScreen } from "../src/screens/pages/settings.js";

export const data: SlashCommand = {
  name: "data",
  subcommands: [
    command({
      name: "export",
      run: async ({ game, caller, language }) => ({
        screen: exportScreen(language, await game.privacy.export(caller)),
        place: "private",
      }),
    }),
    command({ name: "delete", run: (context) => context.act(page("erase")) }),
  ],
};
