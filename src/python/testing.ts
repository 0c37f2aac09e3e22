import { NO_MODULES, Source } from "./source";
import { loadParser } from "./tree";

export const sourceOf = async (code: string): Promise<Source> =>
  new Source(code, (await loadParser())(code), NO_MODULES);
