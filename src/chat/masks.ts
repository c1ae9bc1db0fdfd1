import type { Refusal } from "../game/refused.js";
import type { PlayerRun } from "../game/turns.js";
import type { Language } from "../locales/language.js";
import { nameOf } from "../screens/words/names.js";

interface Named {
  name: string;
  role: string;
}

type Run = PlayerRun["run"];

/** Shows the heroes of a server's masked members by role. What it returns is for drawing, never for saving. */
export class Masks {
  constructor(
    private readonly language: Language,
    private readonly masked: ReadonlySet<string>,
  ) {}

  has(playerId: string): boolean {
    return this.masked.has(playerId);
  }

  hero<T extends Named>(playerId: string, hero: T): T {
    return this.has(playerId) ? { ...hero, name: nameOf(this.language, "role", hero.role).text } : hero;
  }

  run(run: Run, members: readonly { playerId: string; seat: number }[]): Run {
    if (!members.some(({ playerId }) => this.has(playerId))) return run;
    const cover = (hero: Run["heroes"][number]): Run["heroes"][number] => {
      const member = members.find(({ seat }) => seat === hero.seat);
      return member ? { ...hero, sheet: this.hero(member.playerId, hero.sheet) } : hero;
    };
    return { ...run, heroes: run.heroes.map(cover), away: run.away.map(cover) };
  }

  /** A refusal has a hero's name and not whose it is, so in a server with any masks it names nobody. */
  refusal(refusal: Refusal): Refusal {
    const names = this.masked.size > 0 && refusal.why === "friendly" && typeof refusal.target === "string";
    return names ? { ...refusal, target: this.language.t("company.that-hero") } : refusal;
  }

  profile<T extends { id: string; characters: Named[] }>(profile: T): T {
    return { ...profile, characters: profile.characters.map((character) => this.hero(profile.id, character)) };
  }
}
