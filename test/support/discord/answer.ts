import {
  controlsOf,
  PART,
  partsOf,
  type WireButton,
  type WireChoices,
  type WireMessage,
  type WireModal,
  type WirePart,
} from "./limits.js";
import type { Posted } from "./posted.js";

const LOOKS = { 1: "primary", 2: "plain", 3: "good", 4: "danger" } as const;
const GRID_SIDE = 5;

/** A button, or one option of a menu. */
export interface Control {
  /** The button's custom_id, or the option's value. */
  id: string;
  /** Empty on a button that shows only its emoji. */
  label: string;
  emoji: string;
  description: string;
  look: (typeof LOOKS)[keyof typeof LOOKS];
  disabled: boolean;
  /** The custom_id of an option's menu. */
  menu?: string;
}

export interface Cell extends Control {
  x: number;
  y: number;
}

interface Content {
  kind: "message" | "update" | "form" | "suggestions";
  posted?: Posted;
  form?: WireModal;
  suggestions?: WireChoices;
}

function fromButton({ custom_id: id, label = "", emoji, style, disabled = false }: WireButton): Control {
  return { id, label, emoji: emoji?.name ?? "", description: "", look: LOOKS[style], disabled };
}

function matches(text: string, wanted: string | RegExp): boolean {
  return typeof wanted === "string" ? text === wanted : wanted.test(text);
}

/** What a person saw at one moment. It never changes, so pressing on an old one presses stale controls. */
export class Answer {
  readonly kind: Content["kind"];
  /** The message that this is a view of. */
  readonly posted: Posted | undefined;
  readonly body: WireMessage | null;
  readonly files: ReadonlyMap<string, Buffer>;
  readonly form: WireModal | undefined;
  readonly suggestions: WireChoices;
  /** The interaction that it answers. */
  readonly to: { source: Posted | undefined; callback: number | undefined };
  /** Waits for the next thing that the same interaction shows. */
  readonly followUp: () => Promise<Answer>;

  constructor({ kind, posted, form, suggestions = [] }: Content, to: Answer["to"], followUp: Answer["followUp"]) {
    this.kind = kind;
    this.posted = posted;
    this.body = posted?.body ?? null;
    this.files = posted?.files ?? new Map();
    this.form = form;
    this.suggestions = suggestions;
    this.to = to;
    this.followUp = followUp;
  }

  get isPrivate(): boolean {
    return this.posted?.isPrivate ?? true;
  }

  get text(): string {
    return this.#parts.flatMap((part) => (part.type === PART.text ? part.content : [])).join("\n");
  }

  get colour(): number | undefined {
    return this.body?.components[0]?.accent_color;
  }

  /** The alt text of each picture. */
  get pictures(): string[] {
    return this.#parts.flatMap((part) =>
      part.type === PART.gallery ? part.items.map((it) => it.description ?? "") : [],
    );
  }

  /** The ids of the people who get a notification. */
  get pings(): string[] {
    const allowed = this.body?.allowed_mentions;
    const mentioned = [...this.text.matchAll(/<@!?(\d+)>/g)].map(([, id = ""]) => id);
    return mentioned.filter((id) => !allowed || allowed.parse.includes("users") || allowed.users?.includes(id));
  }

  /** The board, row by row; empty if the message has none. */
  get cells(): Cell[] {
    const rows = this.#parts.filter((part) => part.type === PART.row).slice(0, GRID_SIDE);
    const cells = rows.flatMap((row, y) =>
      row.components.flatMap((it, x) => (it.type === PART.button && !it.label ? { ...fromButton(it), x, y } : [])),
    );
    return cells.length === GRID_SIDE ** 2 ? cells : [];
  }

  /** Every button and option but the board's cells. */
  get controls(): Control[] {
    return (this.body ? controlsOf(this.body) : []).slice(this.cells.length).flatMap((control): Control[] => {
      if (control.type === PART.button) return [fromButton(control)];
      return control.options.map(({ value: id, label, emoji, description = "" }) => {
        const menu = control.custom_id;
        return { id, label, emoji: emoji?.name ?? "", description, look: "plain", disabled: false, menu };
      });
    });
  }

  /** The labels of the controls that can be used. */
  get labels(): string[] {
    return this.controls.filter(({ disabled }) => !disabled).map(({ label, emoji }) => label || emoji);
  }

  /** By label, or by emoji. One that can be used comes before one that can't. */
  find(wanted: string | RegExp): Control | undefined {
    const found = this.controls.filter(({ label, emoji }) => matches(label || emoji, wanted) || emoji === wanted);
    return found.find(({ disabled }) => !disabled) ?? found[0];
  }

  /** Both count from 0, at the top left. */
  cell(x: number, y: number): Cell {
    const cell = this.cells.find((each) => each.x === x && each.y === y);
    if (!cell) throw new Error(`There is no cell ${x},${y} on:\n${this}`);
    return cell;
  }

  /** The attached JSON file, parsed. */
  json<T = unknown>(): T {
    const file = [...this.files].find(([name]) => name.endsWith(".json"));
    if (!file) throw new Error(`There is no JSON file on:\n${this}`);
    return JSON.parse(file[1].toString()) as T;
  }

  toString(): string {
    const board = this.cells.map(({ emoji, x }) => (x === GRID_SIDE - 1 ? `${emoji}\n` : emoji)).join("");
    return `(${this.kind}) ${this.form?.title ?? this.text}\n${board}${this.labels.map((it) => `[${it}]`).join(" ")}`;
  }

  get #parts(): WirePart[] {
    return this.body ? partsOf(this.body) : [];
  }
}
