import { personOption } from "../src/chat/candidates.js";
import { typedView } from "../src/chat/playing.js";
import { command } from "../src/chat/slash.js";
import { peopleHere } from "../src/engine/people.js";

const person = personOption(({ world }) => peopleHere(world), "no-such-person");

export const talk = command({
  name: "talk",
  options: { person },
  run: (context, given) =>
    typedView(context, "talk", (scene) => {
      const anyoneWillDo = given.person === undefined && peopleHere(scene.world).length > 0;
      return scene.world.fight || anyoneWillDo ? undefined : person.read(scene, given.person);
    }),
});
