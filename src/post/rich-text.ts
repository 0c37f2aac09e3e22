const BLOCK = "pre, p, div, li, ul, ol, h1, h2, h3, h4, h5, h6, blockquote, table, tr, section, article";
const UNREAD = "script, style, template, button, svg, [aria-hidden=true], .linenos, .lineno, .line-numbers-rows";
const PYTHON = "[class*=lang-py], [class*=language-py]";
const MAX_HTML = 5_000_000;

/**
 * A rich-text copy of an answer as Markdown, whose fences keep its code apart from its prose.
 * Null when the plain text of the copy is as good: there is no code block, or nothing but one.
 */
export function textFromHtml(html: string): string | null {
  if (html.length > MAX_HTML) return null;
  // The content of a template runs no script and loads nothing.
  const template = document.createElement("template");
  template.innerHTML = html;
  const root = template.content;
  for (const unread of root.querySelectorAll(UNREAD)) unread.remove();
  for (const lineBreak of root.querySelectorAll("br")) lineBreak.replaceWith("\n");

  const parts: string[] = [];
  let prose = "";
  let hasProse = false;
  const endParagraph = () => {
    if (prose.trim()) {
      parts.push(spaced(prose));
      hasProse = true;
    }
    prose = "";
  };
  const read = (node: Node): void => {
    const isBlock = node instanceof Element && node.matches(BLOCK);
    if (isBlock) endParagraph();
    if (node.nodeName === "PRE") parts.push(fenced(node as Element));
    else if (node instanceof HTMLTableElement && !node.querySelector("pre, table")) parts.push(ruled(node));
    else if (node.nodeName === "CODE") prose += `“${node.textContent}”`;
    else if (node.nodeType === Node.TEXT_NODE) prose += node.textContent;
    else node.childNodes.forEach(read);
    if (isBlock) endParagraph();
  };
  read(root);
  endParagraph();
  return (hasProse || root.querySelector("table:not(:has(pre))")) && root.querySelector("pre")
    ? `${parts.join("\n\n")}\n`
    : null;
}

function ruled({ rows }: HTMLTableElement): string {
  const cellsOf = ({ cells }: HTMLTableRowElement) =>
    [...cells].map((cell) => spaced(cell.textContent ?? "").replaceAll("|", "\\|"));
  const [header = [], ...body] = [...rows].map(cellsOf);
  return [header, header.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

const spaced = (text: string) => text.replace(/\s+/g, " ").trim();

function fenced(pre: Element): string {
  // Chat pages put a title bar inside the block, and some highlighters give each line an element of its own.
  const block = pre.querySelectorAll("code").length === 1 ? (pre.querySelector("code") ?? pre) : pre;
  for (const line of block.querySelectorAll("div")) if (!line.textContent?.endsWith("\n")) line.append("\n");
  const code = (block.textContent ?? "").trimEnd();
  // Highlighters guess the language, often wrongly, so only "python" is believed.
  const language = [pre, block].some((element) => element.matches(PYTHON)) ? "python" : "";
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${code}\n${fence}`;
}
