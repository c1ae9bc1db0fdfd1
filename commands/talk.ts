import { locals, people, runOption } from "../src/chat/candidates.js";
import type { Candidate } from "../src/chat/matching.js";
import { type Here, typedView } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";
import { refuse } from "../src/game/refused.js";

const present = (here: Here): Candidate[] => [...locals(here), ...people(here, here.situation.people)];
const person = runOption("person", present);

export const talk = command({
  name: "talk",
  options: { person },
  run: (context, given) =>
    typedView(context, "talk", (here) => {
      if (here.situation.inFight) return undefined;
      if (present(here).length === 0) refuse({ why: "no-such-person" });
      return given.person === undefined ? undefined : person.read(here, given.person);
    }),
});
