import { againstEcho } from "./against-echo.js";
import { asDataGrows } from "./growth.js";

const [only] = process.argv.slice(2);
if (only && only !== "echo" && only !== "growth") throw new Error(`There is no benchmark ${only}: try echo or growth`);

if (only !== "growth") console.log(`${await againstEcho()}\n`);
if (only !== "echo") {
  const { table, holds } = await asDataGrows();
  console.log(table);
  process.exitCode = holds ? 0 : 1;
}
