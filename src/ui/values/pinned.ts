import type { Pins } from "../../engine/result";
import { useApp } from "../store";

export type Pin = Pins["values"][string];

export const usePinned = (name: string): Pin | undefined =>
  useApp(({ doc: { pins } }) => (Object.hasOwn(pins.values, name) ? pins.values[name] : undefined));

/** The pinned values, with that of one name set or, by null, taken out. */
export function valuesWith(name: string, chosen: Pin | null): Pick<Pins, "values"> {
  const others = Object.entries(useApp.getState().doc.pins.values).filter(([other]) => other !== name);
  return { values: Object.fromEntries(chosen ? [...others, [name, chosen]] : others) };
}
