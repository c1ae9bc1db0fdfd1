import { Locale } from "discord.js";
import { z } from "zod";

/** What Discord accepts, for the parts of its API that the bot uses. Anything else is reported as a fault. */

export const EPHEMERAL = 64;
export const COMPONENTS_V2 = 32_768;
export const PART = {
  row: 1,
  button: 2,
  select: 3,
  input: 4,
  text: 10,
  gallery: 12,
  file: 13,
  box: 17,
  label: 18,
} as const;
export const OPTION = { subcommand: 1, string: 3, integer: 4, user: 6, channel: 7, role: 8, attachment: 11 } as const;

// biome-ignore lint/complexity/useRegexLiterals: the compiler's target predates the v flag, which every supported Node has
const ONE_EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");
const LONE_SURROGATE = /\p{Surrogate}/u;
const COMMAND_NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;

const text = (most: number, least = 1) =>
  z
    .string()
    .min(least)
    .max(most)
    .refine((value) => !LONE_SURROGATE.test(value), "holds half of a surrogate pair")
    .refine((value) => least === 0 || value.trim() !== "", "is blank");
const distinct = (values: unknown[]): boolean => new Set(values).size === values.length;

const emoji = z.strictObject({ name: z.string().regex(ONE_EMOJI, "is not one Unicode emoji") });
const upload = z.strictObject({ url: z.string().regex(/^attachment:\/\/[\w.-]+$/) });

const button = z
  .strictObject({
    type: z.literal(PART.button),
    style: z.literal([1, 2, 3, 4]),
    custom_id: text(100),
    label: text(80).optional(),
    emoji: emoji.optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label || emoji, "needs a label or an emoji");

const select = z.strictObject({
  type: z.literal(PART.select),
  custom_id: text(100),
  placeholder: text(150, 0).optional(),
  options: z
    .array(
      z.strictObject({
        label: text(100),
        value: text(100),
        description: text(100, 0).optional(),
        emoji: emoji.optional(),
      }),
    )
    .min(1)
    .max(25)
    .refine((options) => distinct(options.map(({ value }) => value)), "has two options with one value"),
});

const part = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal(PART.text), content: text(4000) }),
  z.strictObject({ type: z.literal(PART.file), file: upload }),
  z.strictObject({
    type: z.literal(PART.gallery),
    items: z
      .array(z.strictObject({ media: upload, description: text(1024).optional() }))
      .min(1)
      .max(10),
  }),
  z.strictObject({
    type: z.literal(PART.row),
    components: z
      .array(z.discriminatedUnion("type", [button, select]))
      .min(1)
      .max(5)
      .refine((row) => row.length === 1 || row.every(({ type }) => type === PART.button), "a select must be alone"),
  }),
]);

const message = z.strictObject({
  flags: z.literal([COMPONENTS_V2, COMPONENTS_V2 | EPHEMERAL]),
  components: z
    .array(
      z.strictObject({
        type: z.literal(PART.box),
        accent_color: z.int().min(0).max(0xff_ff_ff).optional(),
        components: z.array(part).min(1),
      }),
    )
    .min(1),
  // discord.js sends these two with every message.
  tts: z.literal(false).optional(),
  enforce_nonce: z.literal(false).optional(),
  allowed_mentions: z
    .strictObject({
      parse: z.array(z.enum(["users", "roles", "everyone"])),
      users: z
        .array(z.string().regex(/^\d{17,20}$/))
        .max(100)
        .optional(),
    })
    .refine(({ parse, users }) => !(users && parse.includes("users")), "lists users and parses them too")
    .optional(),
  attachments: z
    .array(z.strictObject({ id: z.int(), filename: text(1024) }))
    .max(10)
    .optional(),
});

const modal = z.strictObject({
  custom_id: text(100),
  title: text(45),
  components: z
    .array(
      z.strictObject({
        type: z.literal(PART.label),
        label: text(45),
        description: text(100).optional(),
        component: z
          .strictObject({
            type: z.literal(PART.input),
            custom_id: text(100),
            style: z.literal([1, 2]),
            max_length: z.int().min(1).max(4000),
            required: z.boolean(),
            value: text(4000).optional(),
          })
          .refine(({ value = "", max_length }) => value.length <= max_length, "has a value over its own limit"),
      }),
    )
    .min(1)
    .max(5)
    .refine((labels) => distinct(labels.map(({ component }) => component.custom_id)), "has two inputs with one id"),
});

const localized = z.partialRecord(z.enum(Locale), text(100)).nullish();

const choices = z
  .array(z.strictObject({ name: text(100), name_localizations: localized, value: text(100, 0) }))
  .max(25);

const named = {
  name: z
    .string()
    .regex(COMMAND_NAME)
    .refine((name) => name === name.toLowerCase(), "is not in lower case"),
  description: text(100),
  description_localizations: localized,
};

const option = z
  .strictObject({
    ...named,
    type: z.literal([OPTION.string, OPTION.integer, OPTION.user, OPTION.channel, OPTION.role, OPTION.attachment]),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    max_length: z.int().min(1).max(6000).optional(),
    choices: choices.optional(),
    channel_types: z.array(z.int()).optional(),
  })
  .refine((each) => !(each.choices && each.autocomplete), "has both choices and autocomplete")
  .refine((each) => each.type === OPTION.string || !(each.choices || each.max_length), "is not a string option")
  .refine((each) => each.type <= OPTION.integer || !each.autocomplete, "can't have autocomplete");

const namesDiffer = (list: { name: string }[]): boolean => distinct(list.map(({ name }) => name));
const options = z
  .array(option)
  .max(25)
  .refine(namesDiffer, "repeats a name")
  .refine(
    (list) => list.every(({ required }, index) => !required || index === 0 || list[index - 1]?.required),
    "has a required option after an optional one",
  );
const subcommands = z
  .array(z.strictObject({ ...named, type: z.literal(OPTION.subcommand), options: options.optional() }))
  .max(25)
  .refine(namesDiffer, "repeats a name");
const command = z.strictObject({
  ...named,
  type: z.literal(1),
  options: z.union([options, subcommands]).optional(),
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  contexts: z.array(z.literal([0, 1, 2])).optional(),
  integration_types: z.array(z.literal([0, 1])).optional(),
});
const commands = z.array(command).max(100).refine(namesDiffer, "repeats a name");

export type WireMessage = z.infer<typeof message>;
export type WirePart = z.infer<typeof part>;
export type WireButton = z.infer<typeof button>;
export type WireSelect = z.infer<typeof select>;
export type WireModal = z.infer<typeof modal>;
export type WireChoices = z.infer<typeof choices>;
export type WireOption = z.infer<typeof option>;
export type WireCommand = z.infer<typeof command>;

/** The rules that span a whole body apply only once its shape is right. */
function faultsOf<T>(schema: z.ZodType<T>, body: unknown, more: (valid: T) => string[] = () => []): string[] {
  const parsed = schema.safeParse(body);
  return parsed.success ? more(parsed.data) : parsed.error.issues.map((it) => `${it.path.join(".")}: ${it.message}`);
}

export function partsOf(body: WireMessage): WirePart[] {
  return body.components.flatMap((container) => container.components);
}

export function controlsOf(body: WireMessage): (WireButton | WireSelect)[] {
  return partsOf(body).flatMap((each) => (each.type === PART.row ? each.components : []));
}

/** The names of the uploads that the message shows. */
export function uploadsOf(body: WireMessage): string[] {
  return partsOf(body)
    .flatMap((each) => {
      if (each.type === PART.gallery) return each.items.map(({ media }) => media.url);
      return each.type === PART.file ? [each.file.url] : [];
    })
    .map((url) => url.replace("attachment://", ""));
}

/** Why Discord would refuse this message; empty if it would take it. */
export function messageFaults(body: unknown): string[] {
  return faultsOf(message, body, (valid) => {
    const faults: string[] = [];
    const parts = partsOf(valid);
    const controls = controlsOf(valid);
    const count = valid.components.length + parts.length + controls.length;
    const length = parts.reduce((sum, each) => sum + (each.type === PART.text ? each.content.length : 0), 0);
    if (count > 40) faults.push(`${count} components, over 40`);
    if (length > 4000) faults.push(`${length} characters of text, over 4000`);
    if (!distinct(controls.map(({ custom_id }) => custom_id))) faults.push("two components have one custom_id");
    for (const name of uploadsOf(valid)) {
      if (!valid.attachments?.some(({ filename }) => filename === name)) faults.push(`${name} is not attached`);
    }
    return faults;
  });
}

export function modalFaults(body: unknown): string[] {
  return faultsOf(modal, body);
}

export function suggestionFaults(body: unknown): string[] {
  return faultsOf(z.strictObject({ choices }), body);
}

/** A field counts once, at its longest localization. */
function charactersIn(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (!(value instanceof Object)) return 0;
  const fields = Object.entries(value).filter(([key]) => !key.endsWith("_localizations"));
  const versions = (key: string): unknown[] => Object.values(Reflect.get(value, `${key}_localizations`) ?? {});
  return fields.reduce((sum, [key, each]) => sum + Math.max(...[each, ...versions(key)].map(charactersIn)), 0);
}

export function commandFaults(body: unknown): string[] {
  return faultsOf(commands, body, (valid) =>
    valid.filter((each) => charactersIn(each) > 8000).map(({ name }) => `/${name} is over 8000 characters`),
  );
}
