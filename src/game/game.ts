import type { Content } from "../engine/content.js";
import { Accounts } from "./accounts.js";
import { Allowances } from "./allowances.js";
import { Challenges } from "./challenges.js";
import { Characters } from "./characters.js";
import { Contests } from "./contests.js";
import { Daily } from "./daily.js";
import { Dungeons } from "./dungeons.js";
import { Heralds } from "./heralds.js";
import { Managing } from "./managing.js";
import { Parties } from "./parties.js";
import { Privacy } from "./privacy.js";
import { Profiles } from "./profiles.js";
import { Records } from "./records.js";
import { Replays } from "./replays.js";
import { RunShelf } from "./run-shelf.js";
import { Runs } from "./runs.js";
import type { Actor, Services } from "./services.js";
import { Sieges } from "./sieges.js";
import { Situation } from "./situation.js";
import { type Attempt, type Outcome, type PlayerRun, Turns } from "./turns.js";

/** The Facade: the only door from the controllers to the engine and the store. What it won't do, it throws as `Refused`. */
export class Game {
  readonly content: Content;
  readonly now: () => number;
  readonly accounts: Accounts;
  readonly characters: Characters;
  readonly runs: Runs;
  readonly parties: Parties;
  readonly contests: Contests;
  readonly challenges: Challenges;
  readonly sieges: Sieges;
  readonly profiles: Profiles;
  readonly heralds: Heralds;
  readonly daily: Daily;
  readonly records: Records;
  readonly replays: Replays;
  readonly dungeons: Dungeons;
  readonly privacy: Privacy;
  readonly managing: Managing;
  readonly allowances: Allowances;
  readonly #turns: Turns;

  constructor(services: Services) {
    const shelf = new RunShelf(services);
    this.content = services.content;
    this.now = services.now;
    this.#turns = new Turns(services, shelf);
    this.accounts = new Accounts(services);
    this.characters = new Characters(services);
    this.runs = new Runs(services, shelf);
    this.parties = new Parties(services, shelf, this.#turns);
    this.contests = new Contests(services, this.runs);
    this.daily = new Daily(services, this.contests);
    this.records = new Records(services);
    this.replays = new Replays(services, shelf, this.contests);
    this.dungeons = new Dungeons(services, this.runs);
    this.challenges = new Challenges(services, this.contests, this.dungeons);
    this.sieges = new Sieges(services, this.runs);
    this.profiles = new Profiles(services, this.records);
    this.heralds = new Heralds(services, this.records, this.sieges);
    this.managing = new Managing(services);
    this.allowances = new Allowances(services);
    this.privacy = new Privacy(services, shelf, this.runs, this.#turns);
  }

  situation(playerRun: PlayerRun): Situation {
    return new Situation(playerRun, this.content, this.now());
  }

  /** Takes one turn, and resolves only once it is committed. */
  play(actor: Actor, attempt: Attempt): Promise<Outcome> {
    return this.#turns.play(actor, attempt);
  }
}
