import { create } from "zustand";
import { persist } from "zustand/middleware";
import { useSystemDark } from "./media";

/** Null follows the system. */
const useChoice = create<{ dark: boolean | null }>()(
  persist((): { dark: boolean | null } => ({ dark: null }), { name: "understudy.theme" }),
);

function apply({ dark }: { dark: boolean | null }): void {
  if (dark !== null) document.documentElement.dataset.theme = dark ? "dark" : "light";
}
apply(useChoice.getState());
useChoice.subscribe(apply);

export function useDark(): boolean {
  const system = useSystemDark();
  return useChoice((choice) => choice.dark) ?? system;
}

export function chooseDark(dark: boolean): void {
  try {
    useChoice.setState({ dark });
  } catch {
    // With storage full, the choice still holds for this visit.
  }
}
