import type { Easel } from "./easel.js";

export interface Archway {
  x: number;
  /** Where it stands. */
  ground: number;
  /** Half the width of the opening. */
  radius: number;
  icon: string;
  colour: string;
}

const ARCH_STONES = 9;
const PIER_STONES = 3;

/** A stone doorway with an emblem in it. It is 2.4 radii high, and as wide. */
export function drawArchway(easel: Easel, { x, ground, radius, icon, colour }: Archway): void {
  const { context, palette } = easel;
  const pier = radius * 1.1;
  const spring = ground - pier;
  const thickness = radius * 0.22;

  const glow = context.createRadialGradient(x, spring, 0, x, spring, radius * 1.2);
  glow.addColorStop(0, palette.line);
  glow.addColorStop(1, palette.shadow);
  context.beginPath();
  context.arc(x, spring, radius, Math.PI, 0);
  context.lineTo(x + radius, ground);
  context.lineTo(x - radius, ground);
  context.fillStyle = glow;
  context.fill();

  context.save();
  context.lineWidth = 3;
  context.strokeStyle = palette.ground;
  const lay = (fill: string, trace: () => void): void => {
    context.beginPath();
    trace();
    context.closePath();
    context.fillStyle = fill;
    context.fill();
    context.stroke();
  };
  for (let stone = 0; stone < PIER_STONES; stone++) {
    for (const left of [x - radius - thickness, x + radius]) {
      const top = spring + (stone * pier) / PIER_STONES;
      lay(palette.accent, () => context.rect(left, top, thickness, pier / PIER_STONES));
    }
  }
  for (let stone = 0; stone < ARCH_STONES; stone++) {
    const keystone = stone === (ARCH_STONES - 1) / 2;
    const from = Math.PI * (1 + stone / ARCH_STONES);
    const to = from + Math.PI / ARCH_STONES;
    lay(keystone ? palette.muted : palette.accent, () => {
      context.arc(x, spring, radius + thickness * (keystone ? 1.35 : 1), from, to);
      context.arc(x, spring, radius, to, from, true);
    });
  }
  context.restore();
  easel.icon(icon, x, spring + radius * 0.16, radius * 1.52, colour);
}
