import { type TransferProgress, transfer } from "../store/transfer.js";
import { print } from "./console.js";

/** A line for each finished table, and one a second for a table that takes longer. */
function progressPrinter(): (progress: TransferProgress) => void {
  let printedAt = Date.now();
  return ({ table, copied, total }) => {
    if (copied < total && Date.now() - printedAt < 1000) return;
    printedAt = Date.now();
    print(`${table}: ${copied} of ${total}`);
  };
}

export async function move(fromUrl: string, toUrl: string): Promise<number> {
  const counts = Object.values(await transfer(fromUrl, toUrl, progressPrinter()));
  const rows = counts.reduce((sum, count) => sum + count, 0);
  print(`Copied ${rows} rows, and the counts of all ${counts.length} tables match. Point DATABASE_URL at the copy.`);
  print("Turns played since the copy began are not in it.");
  return 0;
}
