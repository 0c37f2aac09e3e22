import type { Library } from "../library";
import { records as setUp } from "../set-up/pydantic";

export const pydantic: Library = { modules: "pydantic", setUp };
