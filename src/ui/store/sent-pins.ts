// A sender's pins can hold any code, and outlive the link in the draft and the history, so they carry a mark.

import type { Pins } from "../../engine/result";

/** The pins that can hold code, by name or path. A file goes by its content, so its mark follows it to another path. */
function written({ values, files }: Pins): [string, unknown][] {
  const code = Object.entries(values).filter(([, pin]) => "code" in pin);
  return [...code, ...files.map((file): [string, unknown] => [file.path, file.text ?? file.base64 ?? file.path])];
}

function marked({ sent: _, ...pins }: Pins, names: string[]): Pins {
  return names.length ? { ...pins, sent: names } : pins;
}

export const asSent = (pins: Pins): Pins =>
  marked(
    pins,
    written(pins).map(([name]) => name),
  );

/** The new pins, with the mark on those that the user has neither replaced nor removed. */
export function keepingMarks(before: Pins, after: Pins): Pins {
  const theirs = written(before).flatMap(([name, pin]) => (before.sent?.includes(name) ? [pin] : []));
  return marked(
    after,
    written(after).flatMap(([name, pin]) => (theirs.includes(pin) ? [name] : [])),
  );
}
