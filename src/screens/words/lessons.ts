import type { Lesson } from "../../game/lessons.js";

/** Each tip for the grid, then for text mode where it differs. */
export const LESSON_WORDS: Record<Lesson, readonly [string, string?]> = {
  explore: [
    "Press a room next to you to walk there. Find a key, then the stairs.",
    "Choose a direction to walk. Find a key, then the stairs.",
  ],
  hints: [
    "Wisdom senses some rooms before you enter. The line below says what each sign means.",
    "Wisdom senses some rooms before you enter them.",
  ],
  stairs: ["The draught is the stairs. Step there with a key and you go straight down, so loot first."],
  door: ["A key opens a locked door, with gear behind it. The stairs need a key too."],
  rest: ["Each new room heals a little. The stairs heal you fully."],
  talk: ["Talk: people know things, and some will join you."],
  weight: ["Things on the floor stay there until you pick them up. Strength sets your limit."],
  store: ["Each floor starts at a store. One press walks you back to it."],
  strike: [
    "Press an enemy to attack it. You close in by yourself.",
    "Choose an Attack button. You close in by yourself.",
  ],
  dodge: [
    "Red cells are hit when your turn ends, but you strike harder from one. Stand firm, or step out and then attack.",
    "Threatened cells are hit when your turn ends, but you strike harder from one. Stand firm, or move and then attack. The menu moves 2 cells, as [column, row].",
  ],
  styles: ["Changing style is free. Step back, then shoot; or catch two with one spell."],
  signature: ["Your role's signature ability is in the menu. It comes back every fight."],
  drink: ["A potion heals you fully, and takes your turn."],
  guard: [
    "Nowhere safe to stand? Press yourself to guard and take half.",
    "Nowhere safe to stand? Guard, and take half.",
  ],
  shove: ["Push an enemy into a wall to hurt it, or into another's attack."],
  pile: ["Walk over gold to take it. It sinks when the fight ends."],
  stall: ["Don't drag it out: in a long fight every enemy aims, and that can't be dodged."],
  boss: ["A boss repeats its pattern. Kill it and its helpers scatter."],
  together: ["Everyone acts once a round, in any order. Then the enemies do."],
};
