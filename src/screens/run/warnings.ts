import type { Order } from "../../engine/commands/registry.js";
import type { Hero } from "../../engine/fight/hero.js";
import type { Action, GameScreen } from "../actions.js";
import { ICONS } from "../symbols.js";
import type { Scene } from "./scene.js";

/** Whether any press open to the hero could end in their death. */
export function inDanger(scene: Scene, hero: Hero): boolean {
  const orders: Order[] = [
    { verb: "guard" },
    { verb: "flee" },
    ...hero.arena.enemies.map(({ id }): Order => ({ verb: "attack", target: id })),
    ...hero.moves.slice(1).map(({ to }): Order => ({ verb: "step", ...to })),
  ];
  return orders.some((order) => scene.isFatal(order, hero.state.seat));
}

/** Marks every button and menu option that could kill the viewer, on whatever screen. Cells mark themselves. */
export function withWarnings(scene: Scene, screen: GameScreen): GameScreen {
  const warned = <C extends { action: Action; label: string; emoji?: string }>(control: C): C => {
    const { action, label } = control;
    // A press on an enemy or a cell has its whole forecast in its label already.
    if (action.kind !== "turn" || action.order.verb === "attack" || action.order.verb === "step") return control;
    if (!scene.isFatal(action.order)) return control;
    return { ...control, label: scene.t("fight.warned", { label }), emoji: ICONS.death };
  };
  const rows = screen.rows.map((row) =>
    "menu" in row
      ? { menu: { ...row.menu, options: row.menu.options.map(warned) } }
      : { buttons: row.buttons.map(warned) },
  );
  return { ...screen, rows };
}
