// node scripts/run.mjs install | build | COMMAND [ARGS]: sets the checkout up, then runs a command of dist-cli/.

import { ensureBuilt, ensureInstalled } from "./set-up.mjs";

const [command] = process.argv.splice(2, 1);

await (command === "install" ? ensureInstalled() : ensureBuilt());

if (command !== "install" && command !== "build") {
  // npm runs scripts in the package's root, but the user's paths start where they typed the command.
  process.chdir(process.env.INIT_CWD ?? ".");
  await import(`../dist-cli/${command}.js`);
}
