import { expect, test } from "vitest";
import { textFromHtml } from "./rich-text";

test("a table becomes Markdown", () => {
  const html = "<table><tr><th>a</th><th>b c</th></tr><tr><td>x|y</td><td></td></tr></table><pre>df.a</pre>";
  expect(textFromHtml(html)).toBe("| a | b c |\n| --- | --- |\n| x\\|y |  |\n\n```\ndf.a\n```\n");
});

test("fences the code of an answer, and leaves out its buttons and scripts", () => {
  const html = `<p>Use
    <code>max</code>:</p><pre class="lang-py"><button>Copy</button><code><span>if</span> a &lt; b:<br>    f()\n</code></pre>
    <script>document.title = "run"</script><ul><li>Done</li></ul>`;
  expect(textFromHtml(html)).toBe("Use “max”:\n\n```python\nif a < b:\n    f()\n```\n\nDone\n");
  expect(document.title).not.toBe("run");
});

test("makes a fence longer than any in the code", () => {
  expect(textFromHtml("<p>See</p><pre>s = '```'</pre>")).toBe("See\n\n````\ns = '```'\n````\n");
});

test.each([
  '<div style="white-space: pre"><div><span>x = 1</span></div></div>',
  "<meta charset='utf-8'><pre>x = 1</pre>",
  "<p>Only words</p>",
])("prefers the plain text of %s", (html) => {
  expect(textFromHtml(html)).toBeNull();
});
