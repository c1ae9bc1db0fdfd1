import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { describe, expect, it } from "vitest";
import { loadContent } from "../src/content/catalogue.js";

const ROOT = new URL("../", import.meta.url);

/** The layers that each may import, besides itself. Wiring may import them all. */
const ARROWS = {
  engine: [],
  locales: [],
  content: ["engine"],
  game: ["engine", "content", "locales"],
  store: ["game", "engine"],
  screens: ["game", "engine", "content", "locales"],
  chat: ["game", "screens", "locales"],
  commands: ["chat", "game", "screens", "content", "locales"],
  discord: ["chat", "screens", "locales"],
  terminal: ["chat", "screens", "locales"],
};
const ENGINE_PACKAGES = /^(zod|es-toolkit|klona\/json|pure-rand\/.+|node:crypto)$/;
const IMPURE =
  /\b(Math\.random|Date\.now|new Date|random(Bytes|Int|UUID)|getRandomValues|(process|console|performance|globalThis)\.|(fetch|require|setTimeout|setInterval)\(|async |await )/g;

const sources = new Map(
  ["src", "commands"]
    .flatMap((folder) =>
      readdirSync(new URL(folder, ROOT), { recursive: true }).map((name) =>
        posix.join(folder, ...String(name).split(sep)),
      ),
    )
    .filter((file) => file.endsWith(".ts") && !file.startsWith("src/store/generated/"))
    .map((file) => [file, readFileSync(new URL(file, ROOT), "utf8")]),
);
const engineFiles = [...sources.keys()].filter((file) => layerOf(file) === "engine");

function layerOf(file) {
  if (file === "src/main.ts" || file.startsWith("src/cli/")) return "wiring";
  return file.split("/")[file.startsWith("src/") ? 1 : 0];
}

/** Type-only and dynamic imports count too. */
function specifiersIn(text) {
  const imports = /^(?:(?:import|export)\b[^;"]*\bfrom|import) "([^"]+)"|\bimport\("([^"]+)"/gm;
  return [...text.matchAll(imports)].map((match) => match[1] ?? match[2]);
}

function importsOf(file, ignored = /^$/) {
  const relative = specifiersIn((sources.get(file) ?? "").replace(ignored, "")).filter((specifier) =>
    specifier.startsWith("."),
  );
  return relative.map((specifier) => posix.join(posix.dirname(file), specifier).replace(/\.js$/, ".ts"));
}

function cyclesAmong(files, next) {
  const cycles = [];
  const finished = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    else if (!finished.has(file)) {
      for (const imported of next(file)) visit(imported, [...trail, file]);
      finished.add(file);
    }
  };
  for (const file of files) visit(file, []);
  return cycles;
}

describe("the layers", () => {
  it("hold every source file", () => {
    expect([...sources.keys()].filter((file) => !(layerOf(file) in ARROWS) && layerOf(file) !== "wiring")).toEqual([]);
  });

  it.each(Object.entries(ARROWS))("let %s import only %j", (layer, allowed) => {
    const files = [...sources.keys()].filter((file) => layerOf(file) === layer);
    const strays = files.flatMap((file) =>
      importsOf(file)
        .filter((imported) => ![layer, ...allowed].includes(layerOf(imported)))
        .map((imported) => `${file} → ${imported}`),
    );
    expect(strays).toEqual([]);
  });

  it("have no import cycle", () => {
    // A thing's hooks are handed the arena, which holds the things, so the engine's types must name one another.
    const loaded = (file) => (layerOf(file) === "engine" ? importsOf(file, /^import type [^;]*;/gm) : importsOf(file));
    expect(cyclesAmong(sources.keys(), loaded)).toEqual([]);
  });
});

describe("the controllers", () => {
  it("don't reach the engine's world through a scene", () => {
    const controllers = [...sources.keys()].filter((file) => ["chat", "commands"].includes(layerOf(file)));
    expect(controllers.filter((file) => /\.world\b|[{,] world[ ,]/.test(sources.get(file)))).toEqual([]);
  });
});

describe("the engine", () => {
  it("imports no package that does I/O", () => {
    const specifiers = engineFiles.flatMap((file) => specifiersIn(sources.get(file)));
    expect(specifiers.filter((specifier) => !specifier.startsWith(".") && !ENGINE_PACKAGES.test(specifier))).toEqual(
      [],
    );
  });

  it("is synchronous, and reads no clock, global randomness or environment", () => {
    const code = (file) => sources.get(file).replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "");
    expect(engineFiles.flatMap((file) => (code(file).match(IMPURE) ?? []).map((use) => `${file}: ${use}`))).toEqual([]);
  });
});

describe("the core", () => {
  const holding = (pattern) => [...sources].filter(([, text]) => pattern.test(text)).map(([file]) => file);

  it("takes HP away in one place", () => {
    expect(holding(/(?<!super)\.takeDamage\(/)).toEqual(["src/engine/fight/damage.ts"]);
  });

  it("asks a mode's definition, and never which mode it is", () => {
    expect(holding(/mode\??\.kind [!=]==/)).toEqual([]);
  });

  it("names no particular relic, species, status or terrain", () => {
    const { species, bosses, statuses, terrain, relics, boons, elites } = loadContent();
    const ids = [species, statuses, terrain, relics, boons, elites].flatMap((table) => [...table.keys()]);
    // A warden's is a kind of fight, too.
    const named = [...ids, ...bosses.map(({ id }) => id)].filter((id) => id !== "warden");
    expect(named.filter((id) => engineFiles.some((file) => sources.get(file).includes(`"${id}"`)))).toEqual([]);
  });
});

describe("these checks", () => {
  it("see every form of import", () => {
    const text = 'import type {\n  A,\n} from "a";\nimport "b";\nexport { c } from "c";\nconst d = await import("d");';
    expect(specifiersIn(text)).toEqual(["a", "b", "c", "d"]);
    expect(importsOf("src/engine/turn.ts")).toContain("src/engine/world.ts");
  });

  it("find a cycle", () => {
    const graph = { a: ["b"], b: ["c"], c: ["b"] };
    expect(cyclesAmong(["a"], (file) => graph[file])).toEqual(["b → c → b"]);
  });
});
