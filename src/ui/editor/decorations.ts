import type { Mark } from "./mark";
import { monaco } from "./monaco";

/** Monaco's hovers are Markdown, and the user's text must stay text. */
function asCodeBlock(text: string): monaco.IMarkdownString {
  return { value: text.slice(0, 600).replace(/^/gm, "    ") };
}

export function decorationOf(mark: Mark, model: monaco.editor.ITextModel): monaco.editor.IModelDeltaDecoration {
  if (mark.kind === "span") {
    const { line, column, endLine, endColumn } = mark.span;
    return {
      range: new monaco.Range(line, column + 1, endLine, endColumn + 1),
      options: { inlineClassName: mark.className, hoverMessage: asCodeBlock(mark.tooltip) },
    };
  }
  const line = Math.min(Math.max(mark.line, 1), model.getLineCount());
  const end = model.getLineMaxColumn(line);
  const range = new monaco.Range(line, end, line, end);
  switch (mark.kind) {
    case "gutter":
      return { range, options: { linesDecorationsClassName: mark.className, linesDecorationsTooltip: mark.tooltip } };
    case "line":
      return { range, options: { isWholeLine: true, className: mark.className, marginClassName: mark.className } };
    case "value": {
      const after = {
        content: mark.text.replace(/\s+/g, " "),
        inlineClassName: `line-value ${mark.className ?? ""}`,
        inlineClassNameAffectsLetterSpacing: true,
        cursorStops: monaco.editor.InjectedTextCursorStops.None,
      };
      return { range, options: { after, showIfCollapsed: true } };
    }
  }
}
