import type { Style } from "../dungeon.js";

/** The three families of abilities. A hero has all of them, and an enemy one. */
export interface Fighter<A> {
  readonly blows: readonly A[];
}

export interface Magical<A> {
  readonly spells: readonly A[];
}

export interface Archer<A> {
  readonly shots: readonly A[];
}

interface Trained<A> {
  physical: Fighter<A>;
  magical: Magical<A>;
  ranged: Archer<A>;
}

const SUBMENUS: { [S in Style]: <A>(one: Trained<A>[S]) => readonly A[] } = {
  physical: (fighter) => fighter.blows,
  magical: (caster) => caster.spells,
  ranged: (archer) => archer.shots,
};

/** A style's submenu. Asking for it of someone without that family doesn't compile. */
export function submenu<A, S extends Style = Style>(one: Trained<A>[S], style: S): readonly A[] {
  return SUBMENUS[style](one);
}
