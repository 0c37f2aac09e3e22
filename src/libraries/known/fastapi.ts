import type { Library } from "../library";
import { fastapi as setUp } from "../set-up/web/fastapi";

export const fastapi: Library = { modules: "fastapi", setUp };
