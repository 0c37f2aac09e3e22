import { within } from "../../python/table";
import type { Library } from "../library";

export const requests: Library = {
  parameters: [
    [within("requests", "get post put delete head"), "url"],
    ["requests.request", "str url"],
  ],
  keywords: [["headers params", "dict"]],
};
