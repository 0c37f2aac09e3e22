import { useShallow } from "zustand/react/shallow";
import type { Tab } from "../parts/Tabs";
import { type AppState, useApp } from "../store";

/** A tab appears when its count is above 0 or `when` holds. With neither, it is always there. */
export interface AppTab extends Omit<Tab, "count"> {
  count?(state: AppState): number | undefined;
  when?(state: AppState): boolean;
}

/** The tabs that have something to show, and which is open: the chosen one, or else the first. */
export function useTabs(all: AppTab[], choice: "resultTab" | "outputTab"): { tabs: Tab[]; current: string } {
  const chosen = useApp((state) => state[choice]);
  const counts = useApp(
    useShallow((state) =>
      all.map(({ id, count, when }) => {
        const amount = count?.(state) ?? 0;
        // The open tab waits for the run, so that the user keeps their place.
        const isWaiting = id === state[choice] && state.phase === "running";
        return amount > 0 || isWaiting || (when?.(state) ?? !count) ? amount : null;
      }),
    ),
  );
  const tabs = all.flatMap((tab, index) => {
    const count = counts[index];
    return typeof count === "number" ? [{ ...tab, count }] : [];
  });
  return { tabs, current: (tabs.find(({ id }) => id === chosen) ?? tabs[0])?.id ?? "" };
}
