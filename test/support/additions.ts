import { byId } from "../../src/content/catalogue.js";
import { attack, elite, relic, species, status, terrain, twist } from "../../src/engine/define.js";
import { afflict, hurt, percentOf, summon } from "../../src/engine/fight/effects.js";
import { touches } from "../../src/engine/geometry.js";

/** Content that the game has never heard of. Each is all that its kind of addition takes, with `WORDS`. */

export const BLOB = species("blob", {
  emoji: "🫧",
  act: 0,
  hp: 3,
  numbers: { percent: 40 },
  onDeath(cause) {
    const { self } = cause;
    const like = { hp: percentOf(self, BLOB.numbers.percent), kind: self.state.kind };
    if (!self.state.summoned) for (let half = 0; half < 2; half++) summon(cause, BLOB.id, self, like);
  },
});

export const BANE = status("bane", {
  emoji: "🤢",
  rounds: 3,
  unit: "hp",
  onRoundEnd: (cause) => hurt(cause, cause.self, cause.amount),
});

const BITE = attack("bane-bite", {
  shape: "ring",
  roll: [100, 100],
  onHit: (cause, { target }) => afflict(cause, target, BANE.id),
});
export const ADDER = species("adder", { emoji: "🪱", act: 0, hp: 1, stride: 0, attacks: { physical: [BITE] } });

export const MAGMA = terrain("magma", {
  emoji: "♨️",
  harmful: true,
  natural: { act: 0, cells: [2, 3] },
  numbers: { damage: 2 },
  onEnter: (cause) => hurt(cause, cause.self, MAGMA.numbers.damage),
});

export const GRAVE_BELL = relic("grave-bell", {
  build: "force",
  emoji: "🔔",
  numbers: { damage: 3 },
  onKill(cause, victim) {
    for (const other of cause.self.opponents) if (touches(victim, other)) hurt(cause, other, GRAVE_BELL.numbers.damage);
  },
});

export const HULKING = elite("hulking", { emoji: "🏋️", perks: { armour: 50, heavy: 1 } });
export const FRAILTY = twist("frailty", { emoji: "🥀", holders: "heroes", damageFactor: () => 2 });

export const WORDS = {
  "species.blob.name": "Blob",
  "species.blob.noun": "blob",
  "species.blob.rule": "splits in two, each with {percent}% of its HP",
  "species.adder.name": "Adder",
  "attack.bane-bite.name": "Bane Bite",
  "status.bane.name": "Poison",
  "status.bane.harm": "poison",
  "status.bane.rule": "takes {amount} as each round ends",
  "terrain.magma.name": "Lava",
  "terrain.magma.harm": "lava",
  "terrain.magma.rule": "burns whoever enters for {damage}",
  "relic.grave-bell.name": "Grave Bell",
  "relic.grave-bell.harm": "the bell",
  "relic.grave-bell.rule": "a kill deals {damage} to the enemies around it",
};

export function withAdditions(content) {
  const added = {
    species: [BLOB, ADDER],
    statuses: [BANE],
    terrain: [MAGMA],
    relics: [GRAVE_BELL],
    elites: [HULKING],
    twists: [FRAILTY],
  };
  const tables = Object.entries(added).map(([table, things]) => [table, byId([...content[table].values(), ...things])]);
  return { ...content, ...Object.fromEntries(tables) };
}
