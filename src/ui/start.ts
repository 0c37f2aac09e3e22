import { openBookmarked } from "./address/bookmark";
import { placeUnreadFiles } from "./editor/data-files";
import { followExercise } from "./exercise/checks";
import { followResults } from "./explore/search";
import { getService } from "./service";
import { useApp } from "./store";
import { load } from "./store/document";
import { notify } from "./store/view";
import { WELCOME } from "./teach/welcome";

/** Loads all that the first paint does without. */
export function start(): void {
  useApp.subscribe(followResults);
  useApp.subscribe(followExercise);
  useApp.subscribe(placeUnreadFiles);
  addEventListener("hashchange", openBookmarked);
  getService().then(
    (service) => service.watch((status) => useApp.setState({ status })),
    () => useApp.setState(({ status }) => ({ status: { ...status, python: "failed", model: "failed" } })),
  );
  import("./share/keep").then(
    ({ startKeeping }) => {
      startKeeping();
      openBookmarked();
    },
    () => {
      notify("Part of the app did not load, so your draft is not being saved. Reload the page to try again.");
      if (useApp.getState().doc.text === "") load(WELCOME);
    },
  );
}
