// node scripts/run.mjs COMMAND [ARGS]: a step of the set-up, or a command of dist-cli/ once the checkout is set up.

import { ensureBuilt, ensureInstalled } from "./set-up.mjs";

const STEPS = {
  install: ensureInstalled,
  refresh: ensureBuilt,
  build: () => ensureBuilt(process.env.UNDERSTUDY_PACKAGES ?? ""),
  // An npm package carries no wheels.
  prepare: () => ensureBuilt(""),
};

const [command] = process.argv.splice(2, 1);

if (command in STEPS) {
  await STEPS[command]();
} else {
  await ensureBuilt();
  // npm runs scripts in the package's root, but the user's paths start where they typed the command.
  process.chdir(process.env.INIT_CWD ?? ".");
  await import(`../dist-cli/${command}.js`);
}
