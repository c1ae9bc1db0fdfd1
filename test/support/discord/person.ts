import type { Answer, Control } from "./answer.js";
import type { Attachment } from "./cdn.js";
import { INTERACTION } from "./exchange.js";
import { HOME_GUILD, snowflake } from "./ids.js";
import { OPTION, PART, type WireChoices, type WireOption } from "./limits.js";
import type { Posted } from "./posted.js";
import { Channel, Role } from "./servers.js";
import type { StandIn } from "./stand-in.js";

const MANAGE_SERVER = 1 << 5;
const MANAGE_ROLES = 1 << 28;

export interface PersonOptions {
  /** Has Manage Server. */
  manager?: boolean;
  /** HOME_GUILD unless given; null for the bot's DM. */
  guildId?: string | null;
  managesRoles?: boolean;
  /** Where in the server they are. */
  channel?: Channel;
  /** The id of a group DM that they are in, with no server. */
  group?: string;
  /** The language of their app. */
  locale?: string;
  bot?: boolean;
  id?: string;
}

export type Values = Record<string, string | number | Person | Attachment | Channel | Role>;

/** Somebody at Discord's client. Each method throws if the client would not let them do it. */
export class Person {
  readonly id: string;
  readonly name: string;
  readonly guildId: string | null;
  /** May change between requests, like the permission itself. */
  manager: boolean;
  managesRoles: boolean;
  channel: Channel | undefined;
  locale: string;
  readonly #group: string | undefined;
  readonly #bot: boolean;
  readonly #discord: StandIn;
  #screen: Answer | undefined;
  #form: Answer | undefined;

  constructor(discord: StandIn, name: string, options: PersonOptions) {
    this.#discord = discord;
    this.name = name;
    this.id = options.id ?? snowflake();
    this.guildId = options.group ? null : options.guildId === undefined ? HOME_GUILD : options.guildId;
    this.#group = options.group;
    this.channel = options.channel;
    this.locale = options.locale ?? "en-US";
    this.managesRoles = options.managesRoles ?? false;
    this.manager = options.manager ?? false;
    this.#bot = options.bot ?? false;
  }

  /** What they press on by default: the last answer that had controls, or that replaced such a one. */
  get screen(): Answer {
    if (!this.#screen) throw new Error(`${this.name} has not been shown anything to press`);
    return this.#screen;
  }

  /** The same person in another server, or in the bot's DM (null). */
  in(guildId: string | null, options: PersonOptions = {}): Person {
    return new Person(this.#discord, this.name, { locale: this.locale, ...options, id: this.id, guildId });
  }

  /** `path` is as in `character create`. */
  async slash(path: string, values: Values = {}): Promise<Answer> {
    return this.#send(INTERACTION.command, this.#commandData(path, values));
  }

  async suggest(path: string, option: string, typed = "", others: Values = {}): Promise<WireChoices> {
    const data = this.#commandData(path, { ...others, [option]: typed }, option);
    return (await this.#send(INTERACTION.autocomplete, data)).suggestions;
  }

  /** Presses a button or picks an option, on their own screen or on any other answer. */
  async press(wanted: string | RegExp | Control, on: Answer = this.screen): Promise<Answer> {
    const control = typeof wanted === "string" || wanted instanceof RegExp ? on.find(wanted) : wanted;
    if (!control) throw new Error(`There is no ${wanted} on:\n${on}`);
    if (control.disabled) throw new Error(`${control.label || control.emoji} is disabled on:\n${on}`);
    if (control.menu && on.posted) {
      const pick = `${this.id} ${control.id}`;
      if (on.posted.picked.has(pick)) throw new Error(`${control.label} is still picked on:\n${on}`);
      on.posted.picked.add(pick);
    }
    const data = control.menu
      ? { component_type: PART.select, custom_id: control.menu, values: [control.id] }
      : { component_type: PART.button, custom_id: control.id };
    return this.#send(INTERACTION.component, data, on.posted);
  }

  /** Both count from 0, at the top left. */
  async pressCell(x: number, y: number, on: Answer = this.screen): Promise<Answer> {
    return this.press(on.cell(x, y), on);
  }

  /** Sends a custom_id that need not be on the message, such as one from an older release. */
  async pressId(id: string, on: Answer = this.screen): Promise<Answer> {
    return this.#send(INTERACTION.component, { component_type: PART.button, custom_id: id }, on.posted);
  }

  /** Fills in a form, by default the last one opened. Keys are names or labels; other fields keep their values. */
  async submit(values: Record<string, string> = {}, opened: Answer | undefined = this.#form): Promise<Answer> {
    if (!opened?.form) throw new Error(`${this.name} has no form open`);
    const { custom_id, components } = opened.form;
    const known = components.flatMap(({ label, component }) => [label, component.custom_id]);
    const stray = Object.keys(values).find((key) => !known.includes(key));
    if (stray) throw new Error(`The form has no ${stray}, only ${known.join(", ")}`);
    const filled = components.map(({ label, component: input }, index) => {
      const value = values[input.custom_id] ?? values[label] ?? input.value ?? "";
      if (input.required && !value) throw new Error(`${label} is required`);
      if ([...value].length > input.max_length) throw new Error(`${label} is too long`);
      const component = { type: PART.input, id: 2 * index + 2, custom_id: input.custom_id, value };
      return { type: PART.label, id: 2 * index + 1, component };
    });
    return this.#send(INTERACTION.submit, { custom_id, components: filled }, opened.to.source);
  }

  get #user(): object {
    return { id: this.id, username: "someone", global_name: this.name, discriminator: "0", bot: this.#bot };
  }

  async #send(type: number, data: object, source?: Posted): Promise<Answer> {
    const permissions = String((this.manager ? MANAGE_SERVER : 0) | (this.managesRoles ? MANAGE_ROLES : 0));
    const member = { user: this.#user, roles: [], permissions };
    const where = { channel: this.channel, group: this.#group };
    const sender = this.guildId ? { member } : { user: this.#user };
    const answer = await this.#discord
      .deliver(type, this.guildId, { ...sender, data, locale: this.locale }, source, where)
      .answer(0);
    if (answer.kind === "form") this.#form = answer;
    else if (answer.kind === "update" || answer.controls.length + answer.cells.length > 0) this.#screen = answer;
    return answer;
  }

  #definedOptions(path: string): WireOption[] {
    const [name, subname] = path.split(" ");
    const command = this.#discord.registry
      .offered(this.guildId, this.#group !== undefined)
      .find((each) => each.name === name);
    const inner = command?.options ?? [];
    const subcommands = inner.filter((each) => each.type === OPTION.subcommand);
    const subcommand = subcommands.find((each) => each.name === subname);
    if (subcommand) return subcommand.options ?? [];
    if (!command || subname || subcommands.length > 0) throw new Error(`Discord offers ${this.name} no /${path} here`);
    return inner.filter((each) => each.type !== OPTION.subcommand);
  }

  #commandData(path: string, values: Values, focused?: string): object {
    const defined = this.#definedOptions(path);
    const missing = defined.find(({ name, required }) => required && !(name in values));
    if (missing && !focused) throw new Error(`/${path} requires ${missing.name}`);
    const resolved: Record<"users" | "attachments" | "roles", Record<string, object>> = {
      users: {},
      attachments: {},
      roles: {},
    };
    const options = Object.entries(values).map(([name, value]) => {
      const option = defined.find((each) => each.name === name);
      if (!option) throw new Error(`/${path} has no option ${name}`);
      const sent = { name, type: option.type };
      if (name === focused && option.autocomplete) return { ...sent, value, focused: true };
      if (name === focused || !accepts(option, value)) throw new Error(`Discord would not send that as ${name}`);
      if (typeof value !== "object") return { ...sent, value };
      if (value instanceof Person) {
        resolved.users[value.id] = value.#user;
        return { ...sent, value: value.id };
      }
      if (value instanceof Role) resolved.roles[value.id] = value.wire;
      if (value instanceof Role || value instanceof Channel) return { ...sent, value: value.id };
      const attachment = this.#discord.cdn.add(this.#discord.origin, value);
      resolved.attachments[attachment.id] = attachment;
      return { ...sent, value: attachment.id };
    });
    const [name, subname] = path.split(" ");
    const nested = subname ? [{ name: subname, type: OPTION.subcommand, options }] : options;
    return { id: snowflake(), type: 1, name, options: nested.length > 0 ? nested : undefined, resolved };
  }
}

function accepts({ type, choices, max_length = 6000 }: WireOption, value: Values[string]): boolean {
  if (value instanceof Person) return type === OPTION.user;
  if (value instanceof Channel) return type === OPTION.channel;
  if (value instanceof Role) return type === OPTION.role;
  if (typeof value === "object") return type === OPTION.attachment;
  if (typeof value === "number") return type === OPTION.integer && Number.isSafeInteger(value);
  const offered = choices?.some((choice) => choice.value === value) ?? true;
  return type === OPTION.string && offered && [...value].length <= max_length;
}
