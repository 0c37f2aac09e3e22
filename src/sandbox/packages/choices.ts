import type { Runner } from "../../engine/runner";
import { normalise } from "./catalogue";
import { chosenWheels, rememberChoice } from "./chosen";
import { type PackageSource, reason } from "./source";
import { UNUSABLE } from "./tables";

/** Packages from the index that are on none of our lists. A choice is written "name==version". */
export class PackageChoices {
  constructor(
    private readonly source: PackageSource,
    private readonly runner: Runner,
    private readonly isStandard: (module: string) => boolean,
  ) {}

  /** Later runs may import these, as far as the user has asked for them through `add`. */
  use(choices: string[]): void {
    this.source.choose(choices.flatMap((choice) => chosenWheels(choice) ?? []));
  }

  /** Of these names and choices, those that `add` could bring. It asks the index nothing. */
  async worthAdding(requirements: string[]): Promise<string[]> {
    const { index, names, modules } = await this.source.overview();
    const known = new Set([...names, ...modules, ...UNUSABLE, "pygame"].map(normalise));
    const isNew = (name: string) => !known.has(normalise(name)) && !this.isStandard(name) && !chosenWheels(name);
    return index ? requirements.filter(isNew) : [];
  }

  /** Null for a package that is listed already. Rejects with a message for the user. */
  async add(requirement: string, signal?: AbortSignal): Promise<string | null> {
    this.source.forgetFailures();
    const { index, names: listed } = await this.source.overview();
    if (listed.includes(normalise(requirement))) return null;
    try {
      if (!index) throw new Error("This copy of the app has no package index.");
      const { resolve } = await import("./resolver");
      const wheels = await resolve(requirement, { runner: this.runner, index, listed, signal });
      if (!wheels[0]) return null;
      const choice = `${wheels[0].name}==${wheels[0].version}`;
      rememberChoice(choice, wheels);
      return choice;
    } catch (error) {
      signal?.throwIfAborted();
      const why = reason(error);
      throw new Error(`\`${requirement}\` could not be installed. ${why.charAt(0).toUpperCase()}${why.slice(1)}`);
    }
  }
}
