import { fitsIn, shortened, unisolated } from "../../text.js";
import { Grid } from "./grid.js";

const SHORT_NAME = 9;

/** A party's fight on the grid. The board is nobody's own, and each hero has one line of a phone. */
export class SharedGrid extends Grid {
  override shorten(name: string): string {
    const bare = unisolated(name);
    return fitsIn(bare, SHORT_NAME + 1) ? name : shortened(bare, SHORT_NAME);
  }

  override isPersonal(): boolean {
    return false;
  }
}
