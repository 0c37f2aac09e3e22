import { within } from "../../python/table";
import type { Library } from "../library";

/** requests, and httpx, which is called the same way. */
export const requests: Library = {
  modules: "httpx",
  parameters: [
    [["requests", "httpx"].map((module) => within(module, "get post put delete head")).join(""), "url"],
    ["requests.request", "str url"],
  ],
  keywords: [["headers params", "dict"]],
};
