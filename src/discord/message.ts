import {
  type APIActionRowComponent,
  type APIAllowedMentions,
  type APIButtonComponentWithCustomId,
  type APIComponentInContainer,
  type APIComponentInMessageActionRow,
  type APIContainerComponent,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  MessageFlags,
} from "discord.js";
import type { Button, Cell, Look, Menu, Screen } from "../screens/screen.js";
import { TONE_COLOURS } from "../screens/tone.js";
import { clip } from "./clip.js";
import { menuId, uniqueId } from "./custom-ids.js";

const GRID_WIDTH = 5;
const LIMITS = { text: 4000, alt: 1024, buttonLabel: 80, placeholder: 150, optionText: 100, options: 25 };
export const NO_PINGS: APIAllowedMentions = { parse: [] };

const STYLES: Record<Look, APIButtonComponentWithCustomId["style"]> = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
};

export interface MessageBody {
  flags: number;
  components: [APIContainerComponent];
  allowed_mentions: APIAllowedMentions;
  /** Always present, because an edit without it keeps the old files. */
  attachments: { id: number; filename: string }[];
}

export interface Attachment {
  name: string;
  type: string;
  data: Uint8Array;
}

export interface Message {
  body: MessageBody;
  files: Attachment[];
}

/** `image` is the screen's picture, drawn. Without it the picture is left out. */
export function toMessage(screen: Screen<string>, image?: Uint8Array): Message {
  const parts: APIComponentInContainer[] = [];
  const files: Attachment[] = [];
  const { text, picture, file } = screen;
  if (text) parts.push({ type: ComponentType.TextDisplay, content: clip(text, LIMITS.text) });
  if (picture && image) {
    const name = attachmentName(picture.fileName);
    files.push({ name, type: "image/png", data: image });
    const item = { media: { url: `attachment://${name}` }, description: clip(picture.alt, LIMITS.alt) };
    parts.push({ type: ComponentType.MediaGallery, items: [item] });
  }
  if (file) {
    const name = attachmentName(file.name);
    files.push({ name, type: "application/octet-stream", data: Buffer.from(file.content) });
    parts.push({ type: ComponentType.File, file: { url: `attachment://${name}` } });
  }
  addControls(parts, screen);
  return {
    body: {
      flags: MessageFlags.IsComponentsV2,
      components: [{ type: ComponentType.Container, accent_color: TONE_COLOURS[screen.tone], components: parts }],
      allowed_mentions: screen.ping ? { parse: [], users: [screen.ping].flat() } : NO_PINGS,
      attachments: files.map(({ name }, id) => ({ id, filename: name })),
    },
    files,
  };
}

/** An `attachment://` reference finds its file only if the name is plain ASCII. */
function attachmentName(name: string): string {
  return name.replace(/[^\w.-]+/g, "_");
}

function addControls(parts: APIComponentInContainer[], { grid = [], rows }: Screen<string>): void {
  const taken = new Set<string>();
  for (let start = 0; start < grid.length; start += GRID_WIDTH) {
    parts.push(actionRow(grid.slice(start, start + GRID_WIDTH).map((cell) => toButton(cell, taken))));
  }
  for (const row of rows) {
    if ("menu" in row) {
      if (row.menu.options.length > 0) parts.push(actionRow([toSelect(row.menu, menuId(parts.length))]));
    } else if (row.buttons.length > 0) {
      parts.push(actionRow(row.buttons.map((button) => toButton(button, taken))));
    }
  }
}

function actionRow(
  components: APIComponentInMessageActionRow[],
): APIActionRowComponent<APIComponentInMessageActionRow> {
  return { type: ComponentType.ActionRow, components };
}

function toButton(button: Button<string> | Cell<string>, taken: Set<string>): APIButtonComponentWithCustomId {
  return {
    type: ComponentType.Button,
    style: STYLES[button.look ?? "plain"],
    custom_id: uniqueId(button.action, taken),
    label: "label" in button && !(button.iconOnly && button.emoji) ? clip(button.label, LIMITS.buttonLabel) : undefined,
    emoji: button.emoji ? { name: button.emoji } : undefined,
    disabled: button.disabled || undefined,
  };
}

function toSelect(menu: Menu<string>, id: string): APIStringSelectComponent {
  const taken = new Set<string>();
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder: clip(menu.placeholder, LIMITS.placeholder),
    options: menu.options.slice(0, LIMITS.options).map((option) => ({
      value: uniqueId(option.action, taken),
      label: clip(option.label, LIMITS.optionText),
      description: option.description ? clip(option.description, LIMITS.optionText) : undefined,
      emoji: option.emoji ? { name: option.emoji } : undefined,
    })),
  };
}
