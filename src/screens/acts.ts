import type { Tone } from "./screen.js";

export interface Act {
  name: string;
  tone: Tone;
  /** What a wall looks like here. */
  rock: string;
  /** One for each of its floors. */
  arrivals: readonly [string, string, string];
  /** For rooms with nothing in them. */
  scenery: readonly [string, ...string[]];
}

export const ACTS: readonly [Act, Act, Act] = [
  {
    name: "The Mire",
    tone: "calm",
    rock: "🪨",
    arrivals: [
      "Black water laps at the steps.",
      "The water is at your knees now.",
      "Somewhere ahead, a very large pot is coming to the boil.",
    ],
    scenery: [
      "Water drips from roots overhead.",
      "Pale mushrooms lean away from your light.",
      "A bubble rises in the mud, and thinks better of it.",
      "A single boot stands upright in the bog.",
      "Frogs fall silent as you pass.",
      "Reeds have pushed up through the flagstones.",
      "A green light drifts off down the passage.",
      "An eel watches you from a flooded fireplace.",
      "A tapestry has turned almost entirely to moss.",
      "Someone has chalked an arrow here, then crossed it out.",
      "A rowing boat is moored to the banister.",
      "Midges hang in the air like smoke.",
    ],
  },
  {
    name: "The Crypt",
    tone: "crypt",
    rock: "🪦",
    arrivals: [
      "The air turns dry, and very still.",
      "The tombs get grander the deeper you go.",
      "A cracked trumpet announces you.",
    ],
    scenery: [
      "Niches line the walls. Most are occupied.",
      "Someone has dusted here, recently.",
      "A candle burns without getting shorter.",
      "The epitaph reads: Back soon.",
      "Your footsteps echo once too often.",
      "Cobwebs hang as thick as curtains.",
      "A lid has been pushed aside from within.",
      "The skulls are sorted by size.",
      "Dead flowers stand in a vase of fresh water.",
      "A bell rope twitches, up in the dark.",
      "One slab is blank, and about your height.",
      "Somebody far off is counting, slowly.",
    ],
  },
  {
    name: "The Furnace",
    tone: "forge",
    rock: "🧱",
    arrivals: [
      "Heat rolls up the stairs to meet you.",
      "The walls glow a dull red.",
      "The whole floor throbs, once a second.",
    ],
    scenery: [
      "The floor ticks as it cools.",
      "Chains sway, though there is no wind.",
      "Ash falls like slow snow.",
      "Far below, something enormous breathes in.",
      "A thread of molten iron crosses the room.",
      "Shadows are scorched onto the wall, mid-stride.",
      "An anvil still rings from its last blow.",
      "Your boots leave a little of themselves behind.",
      "Half-made swords hang in rows, like fish.",
      "A bellows wheezes with nobody at it.",
      "The walls have run, and set again.",
      "A sign counts the days since an accident: none.",
    ],
  },
];
