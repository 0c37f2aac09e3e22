import type { Shared } from "./session";

const MOST_CHARACTERS = 24;

function quoted(text: string): string {
  const line = text
    .trim()
    .replace(/\s*\n\s*/g, ", ")
    .replaceAll("`", "'");
  return `\`${line.length > MOST_CHARACTERS ? `${line.slice(0, MOST_CHARACTERS)}…` : line || " "}\``;
}

/** A few words for each thing that the user has set. They tell apart two documents with the same text. */
export function choicesIn({ pins, settings = {} }: Shared): string[] {
  const { values, files, stdin, supply, skip, entry, part, variant, requests } = pins;
  return [
    ...Object.entries(values).map(([name, pin]) =>
      quoted("code" in pin ? `${name} = ${pin.code}` : `${name}: ${pin.type}`),
    ),
    ...files.map(({ path, text, droppedAs }) =>
      text && !droppedAs ? `${quoted(path)} with ${quoted(text.slice(0, 100))}` : quoted(droppedAs ?? path),
    ),
    ...(stdin === null ? [] : [`input ${quoted(stdin.slice(0, 100))}`]),
    ...supply.map((name) => `${quoted(name)} supplied`),
    ...skip.map((line) => `line ${line} left out`),
    ...(entry ? [`${quoted(entry)} run`] : []),
    ...(part === undefined ? [] : [part === 0 ? "the question" : `answer ${part}`]),
    ...(variant ? [`example ${variant + 1}`] : []),
    ...(requests ?? []).map(({ method, path }) => quoted(`${method} ${path}`)),
    ...(settings.install ?? []).map(quoted),
    ...(settings.timeLimitMs ? [`${settings.timeLimitMs / 1000} s`] : []),
    ...(settings.exercise ? [`the exercise ${quoted(settings.exercise.note || settings.exercise.tests)}`] : []),
    ...(settings.strict && !settings.exercise ? ["taken as complete"] : []),
    ...(settings.seed ? [`seed ${settings.seed}`] : []),
    ...(settings.install ?? []).map((choice) => `with ${choice}`),
    ...(settings.answers ? ["with the assistant's answers"] : []),
    ...(settings.description ? [`described as ${quoted(settings.description)}`] : []),
  ];
}
