import { completion } from "./complete";
import type { Result } from "./result";

export const complete = async (...given: Parameters<typeof completion>): Promise<Result> =>
  (await completion(...given)).result;
