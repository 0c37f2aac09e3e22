import { within } from "../../python/table";
import type { Library } from "../library";
import { unparsable, wording } from "../wordings/wording";

/** requests, and httpx, which is called the same way. */
export const requests: Library = {
  modules: "httpx",
  parameters: [
    [["requests", "httpx"].map((module) => within(module, "get post put delete head")).join(""), "url"],
    ["requests.request", "str url"],
  ],
  keywords: [["headers params", "dict"]],
  wordings: [
    wording("RequestException", unparsable("url"), {
      "Invalid URL {text...}: No scheme": "import requests; requests.get('a')",
      "No connection adapters were found for {text...}": "import requests; requests.get('a://b')",
    }),
  ],
};
