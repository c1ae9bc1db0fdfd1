import { expect, it, onTestFinished } from "vitest";
// The worker runs only from a build.
import { Painter } from "../../../dist/src/screens/pictures/painter.js";
import { loadContent } from "../../../src/content/catalogue.js";
import { ENGLISH } from "../../../src/locales/language.js";
import { mapPicture } from "../../../src/screens/pictures/pictures.js";
import { draw } from "../../../src/screens/pictures/worker.js";
import { PATIENTLY } from "../../discord/fixtures.js";
import { onFloor } from "../../support/scenario.js";

const { sketch } = mapPicture(ENGLISH, onFloor("s n n f").run, loadContent());

function openPainter(bounds = {}) {
  const painter = new Painter({ drawingMs: 100_000, ...bounds });
  onTestFinished(() => painter.close());
  return painter;
}

it("draws in a worker that starts with the first picture, and ends when idle", async () => {
  const painter = openPainter({ idleMs: 100 });
  expect(painter.workerId).toBeUndefined();
  const expected = await draw(sketch);
  for (let round = 0; round < 2; round++) {
    expect(expected.equals(await painter.draw(sketch))).toBe(true);
    const worker = painter.workerId;
    expect(worker).toBeGreaterThan(0);
    await expect.poll(() => painter.workerId, PATIENTLY).toBeUndefined();
  }
});

it("refuses pictures past its bound", async () => {
  const painter = openPainter({ waiting: 2 });
  const images = await Promise.all(Array.from({ length: 10 }, () => painter.draw(sketch)));
  expect(images.map((image) => image !== null)).toEqual(Array.from({ length: 10 }, (_, at) => at < 3));
});

it("gives up pictures that take too long, whether in hand or waiting", async () => {
  const painter = openPainter({ waiting: 1, drawingMs: 20 });
  const results = await Promise.allSettled(Array.from({ length: 2 }, () => painter.draw(sketch)));
  expect(results.map(({ reason }) => reason.message)).toEqual(["drawing took too long", "drawing took too long"]);
  await expect.poll(() => painter.waiting, PATIENTLY).toBe(0);
});

it("loses only the picture in hand when its worker dies", async () => {
  const painter = openPainter();
  await painter.draw(sketch);
  const lost = painter.draw(sketch);
  process.kill(painter.workerId, "SIGKILL");
  await expect(lost).rejects.toThrow();
  expect((await painter.draw(sketch)).length).toBeGreaterThan(0);
});
