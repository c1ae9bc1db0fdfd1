import { personOption } from "../src/chat/candidates.js";
import { typedView } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";

const person = personOption(({ people }) => people, "no-such-person");

export const talk = command({
  name: "talk",
  options: { person },
  run: (context, given) =>
    typedView(context, "talk", (here) => {
      const anyoneWillDo = given.person === undefined && here.situation.people.length > 0;
      return here.situation.inFight || anyoneWillDo ? undefined : person.read(here, given.person);
    }),
});
