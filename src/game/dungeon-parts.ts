import type { Parts } from "../content/reader/checker.js";
import type { PartKind } from "../content/reader/problem.js";
import type { Content } from "../engine/content.js";
import { spelled } from "../engine/ids.js";
import { nameKey } from "../engine/names.js";
import { ENGLISH } from "../locales/language.js";

/** The ids of what an author can use. Monsters are those that turn up by themselves, so not a warden or a barrel. */
export function partIds(content: Content, kind: PartKind): string[] {
  if (kind === "boss") return content.bosses.map(({ id }) => id);
  if (kind === "relic") return [...content.relics.keys()];
  if (kind === "event") return [...content.events.values()].filter(({ placed }) => !placed).map(({ id }) => id);
  const special = [content.warden, content.swampCreature];
  return [...content.species.values()].filter(({ id, frame }) => !frame && !special.includes(id)).map(({ id }) => id);
}

/** What a part is called in play, in English. */
export function partName(kind: PartKind, id: string): string {
  const key = `${kind === "relic" || kind === "event" ? kind : "species"}.${id}.name`;
  return ENGLISH.has(key) ? ENGLISH.lookUp(key) : spelled(id);
}

/** A part answers to its name in play, and to its id spelled out, which is what is stored and never changes. */
export function partFinder(content: Content): Parts {
  const key = (name: string): string => nameKey(name).replace(/^(?:the|an?) /, "");
  const index = (kind: PartKind): Map<string, string> => {
    const ids = partIds(content, kind);
    const names = [
      ...ids.map((id) => [partName(kind, id), id] as const),
      ...ids.map((id) => [spelled(id), id] as const),
    ];
    return new Map(names.map(([name, id]) => [key(name), id]));
  };
  const indexes: Partial<Record<PartKind, Map<string, string>>> = {};
  return {
    find(kind, name) {
      indexes[kind] ??= index(kind);
      return indexes[kind].get(key(name));
    },
    names: (kind) => partIds(content, kind).map((id) => partName(kind, id)),
  };
}
