import { type Context, EMPTY_CONTEXT } from "./context";
import { type Layout, type Rendered, render } from "./render";

const NAME = /[\p{L}\p{N}_]+/gu;

/**
 * Writes the completed program, and beside it the post's other files. Each gets the imports and values that it reads.
 * The line map goes on past the program's last line, through those files in their order, as the sandbox numbers them.
 */
export function renderProject(layout: Layout, context: Context): Rendered {
  const { project } = context;
  if (!project) return render(layout, context);
  const others = new Set(project.others);
  const own = layout.lines.flatMap((_, i) => (others.has(i + 1) ? [] : [i + 1]));
  const main = renderPart(layout, own, project.header, context, context);
  for (const { path, lines, header } of project.modules) {
    const module = renderPart(
      layout,
      lines.filter((line) => line <= layout.lines.length),
      header,
      context,
      EMPTY_CONTEXT,
    );
    main.files = [...main.files.filter((file) => file.path !== path), { path, text: module.program, isPasted: true }];
    main.lineMap.push(...module.lineMap);
    for (const [name, site] of module.classes) main.classes.set(name, site);
    for (const [id, code] of module.code) main.code.set(id, code);
  }
  return main;
}

/** `rest` is all that is not for one name, which only the program gets. */
function renderPart(layout: Layout, numbers: number[], header: number, context: Context, rest: Context): Rendered {
  const lines = numbers.map((line) => layout.lines[line - 1] ?? "");
  while (lines.at(-1)?.trim() === "") lines.pop();
  const mentioned = new Set(
    lines.flatMap((line) => (line.trimStart().startsWith("#") ? [] : (line.match(NAME) ?? []))),
  );
  const only = (record: Record<string, string>) =>
    Object.fromEntries(
      Object.entries(record).filter(
        ([name]) => !layout.names.has(name.split(".")[0] ?? "") || mentioned.has(name.split(".")[0] ?? ""),
      ),
    );
  const named = context.supplies
    .filter(({ role, name, above }) => role === "name" && (above ? numbers.includes(above) : mentioned.has(name)))
    .map((supply) => ({ ...supply, above: supply.above && numbers.indexOf(supply.above) + 1 }));
  const setUps = context.setUps.flatMap((setUp) => {
    const { place, id } = setUp;
    if (typeof place === "number")
      return numbers.includes(place) ? { ...setUp, place: numbers.indexOf(place) + 1 } : [];
    const isImport = [...mentioned].some((name) => id === `import:${name}`);
    return rest.setUps.includes(setUp) || isImport ? setUp : [];
  });
  const insideStrings = new Set(numbers.flatMap((line, i) => (layout.insideStrings.has(line) ? [i + 1] : [])));
  const part = render(
    { ...layout, lines, header, insideStrings },
    {
      ...rest,
      setUps,
      imports: only(context.imports),
      oldNames: only(context.oldNames),
      supplies: [...rest.supplies.filter(({ role }) => role !== "name"), ...named],
    },
  );
  return { ...part, lineMap: part.lineMap.map((line) => line && (numbers[line - 1] ?? null)) };
}
