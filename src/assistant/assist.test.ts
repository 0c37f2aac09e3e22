import { expect, test } from "vitest";
import { testTools } from "../fix/testing";
import { answered } from "./answers";
import { assist } from "./assist";
import type { Message } from "./chat";
import { chatAddress, whyUnreachable } from "./endpoint";
import { answerIn, complaintIn } from "./reply";

/** Runs the assistant against a list of answers. `asked` is the last message of each question. */
async function scripted(paste: string, ...answers: string[]) {
  const asked: string[] = [];
  const chat = async (messages: Message[]) => answers[asked.push(messages.at(-1)?.content ?? "") - 1] ?? "no idea";
  return { ...(await assist(paste, testTools(), chat)), asked };
}

const STUCK = "print(10 // (sum(map(ord, str(word))) == 209))";

test("a definition that fails is sent back with its error", async () => {
  const { result, asked } = await scripted(STUCK, "word = 'no'", "Try:\n```python\nword = 'hi'\nprint(word)\n```");
  expect(asked[1]).toContain("ZeroDivisionError");
  expect(result).toMatchObject({ verdict: "runs", program: `word = 'hi'\n\n${STUCK}\n` });
  expect(result?.steps).toMatchObject([{ rule: "assistant-value", byAssistant: true }]);
});

test("after five rounds our own result stands", async () => {
  const { result, questions } = await scripted(STUCK, ..."abcdefg".split("").map((letter) => `word = '${letter}'`));
  expect([result, questions]).toEqual([null, 5]);
});

test.each([
  "word = MagicMock()",
  "word = open('notes.txt').read()",
  "word = __import__('os').getcwd()",
  "word = type('Any', (), {'__getattr__': print})()",
  "word = pd.DataFrame().to_csv('out.csv') or 'hi'",
  "word = (lambda f: f('x'))(str) and 'hi'",
])("%s is refused before it runs", async (answer) => {
  const { result, asked } = await scripted(STUCK, answer);
  expect(asked[1]).toContain("Do not use");
  expect(result).toBeNull();
});

test("an import has to work for real", async () => {
  const answers = ["harmonic", "from statistics import harmonic", "from statistics import harmonic_mean as harmonic"];
  const { result, asked } = await scripted("print(harmonic([1, 4, 4]))", ...answers);
  expect(asked[2]).toContain("ImportError");
  expect(result).toMatchObject({ standIns: [], run: { stdout: "2.0\n" }, steps: [{ byAssistant: true }] });
});

test("a catch-all cannot come in as an import", async () => {
  const { result } = await scripted("print(harmonic([1]))", "harmonic", "from unittest.mock import Mock as harmonic");
  expect(result).toBeNull();
});

const BROKEN = "for n in [3]:\n    total = n $ 4 ?\n    print(total)";

test("a broken line is explained and rewritten, and the compiler judges", async () => {
  const { result, asked } = await scripted(BROKEN, "No such operator.", "total = n $ 4", "total = n * 4");
  expect(asked[1]).toContain("No such operator.");
  expect(asked[2]).toContain("SyntaxError");
  expect(result).toMatchObject({ program: `${BROKEN.replace("$ 4 ?", "* 4")}\n`, lineMap: [1, 2, 3], asides: [] });
  expect(result?.steps).toMatchObject([{ stage: "intake", byAssistant: true }]);
});

test.each(["# total = n $ 4 ?", "pass", "try: total = n * 4\nexcept: pass", "total = open(n, 4)"])(
  "a broken line may not become %j",
  async (answer) => {
    expect((await scripted(BROKEN, "Why.", answer, answer)).result).toBeNull();
  },
);

const LONG = `def report(words):
    kept = []
    for word in words:
        if word:
            kept.append(word[0])
    text = " ".join(kept)
    text = text.upper()
    return text

assert report(["ab", "", "cd"]) == "AB CD"
`;
const HELPER = "def non_empty(words):\n    return [word[0] for word in words if word]";

test("a bug is split, its parts are tested, and the leaf is repaired", async () => {
  const { fix, asked } = await scripted(
    LONG,
    `${HELPER}\n\ndef report(words):\n    return " ".join(non_empty(words)).upper()`,
    "assert non_empty(['ab', '']) == ['ab']",
    HELPER.replace("[0]", ""),
  );
  expect(asked[2]).toContain("Fails: non_empty(['ab', '']) == ['ab']");
  expect(asked[2]).toContain("returns ['a', 'c']");
  expect(fix).toMatchObject({ tests: 1, byAssistant: true, code: expect.stringContaining("[word for word in") });
  expect(fix?.code).not.toContain("assert non_empty");
});

test("a repair may not answer the test by heart", async () => {
  const cheat = "def report(words):\n    if words == ['ab', '', 'cd']:\n        return 'AB CD'";
  const { fix, summary } = await scripted(LONG, "I cannot.", cheat, cheat);
  expect(fix).toBeNull();
  expect(summary).toContain("special cases");
});

test("a bug with no tests is repaired, but not by dropping the line", async () => {
  const { fix, asked } = await scripted("xs = [1, 2]\nprint(xs[2])", "xs = [1, 2]", "xs = [1, 2]\nprint(xs[1])");
  expect(asked[1]).toContain("This one is gone: print(xs[2])");
  expect(fix?.code.trim()).toBe("xs = [1, 2]\nprint(xs[1])");
});

test.each([
  ["http://localhost:11434", "http://localhost:11434/v1/chat/completions"],
  ["http://localhost/api/v1/", "http://localhost/api/v1/chat/completions"],
  ["http://localhost/v1/chat/completions", "http://localhost/v1/chat/completions"],
  ["localhost:8080", undefined],
  ["http://me:secret@localhost/", undefined],
])("the address %s", (given, address) => {
  expect(chatAddress(given)?.href).toBe(address);
});

test("kept answers give the same program with no model, after the lines have moved too", async () => {
  const paste = `total = 3 $ 4 ?\nprint(total, harmonic([1, 4, 4]))`;
  const said = ["Why.", "total = 3 * 4", "harmonic", "from statistics import harmonic_mean as harmonic"];
  const answers = JSON.parse(JSON.stringify((await scripted(paste, ...said)).answers));
  const { result } = await answered(`# moved\n${paste}`, testTools(), { answers });
  expect(result.run?.stdout).toBe("12 2.0\n");
  expect(result.steps).toMatchObject([{ title: "Rewrote line 2 as Python", byAssistant: true }, { byAssistant: true }]);
});

test.each([
  ["word = '/hi'", "would reach `rmtree`"],
  ["word = 'x/hi'[1:]", "one plain literal"],
])("%s may not become a path", async (answer, refusal) => {
  const code = "print(10 // (sum(map(ord, str(word))) == 256))\nimport shutil\nshutil.rmtree(word, True)";
  const { result, asked } = await scripted(code, answer);
  expect([result, asked[1]]).toEqual([null, expect.stringContaining(refusal)]);
});

test("a repair may not add a way out of the folder", async () => {
  const answer = "xs = [1, 2]\nprint(xs[1])\nif not xs:\n    open('/etc/notes', 'w')";
  const { fix, summary } = await scripted("xs = [1, 2]\nprint(xs[2])", answer, answer);
  expect([fix, summary]).toEqual([null, expect.stringContaining("`/etc/notes`")]);
});

test.each([
  [{ content: null, reasoning_content: "Hmm" }, ""],
  [{ content: "Hmm</think>x = 1" }, "x = 1"],
  [{ content: [{ type: "thinking" }, { type: "text", text: "x = 1" }] }, "x = 1"],
])("the answer in %j", (message, text) => {
  expect(answerIn(JSON.stringify({ choices: [{ message }] }))).toEqual({ text, cutOff: false });
});

test.each([
  ['{"error": {"message": "Out of\\ncredit."}}', "Out of credit."],
  ['[{"error": {"message": "Bad name."}}]', "Bad name."],
  ['{"detail": [{"msg": "Field required"}]}', "Field required"],
  ["upstream is down", "upstream is down"],
  ["<html>Bad gateway</html>", ""],
])("the complaint in %s", (body, complaint) => {
  expect(complaintIn(body)).toBe(complaint);
});

test.each([
  ["https://app.example", "http://localhost:8080", ["CORS", "Chrome", "Safari"]],
  ["https://app.example", "http://192.168.1.5", ["CORS", "Chrome", "Most browsers"]],
  ["https://app.example", "https://model.example", ["CORS"]],
  ["http://127.0.0.1:4173", "http://localhost:8080", ["CORS"]],
])("from %s, a failure to reach %s names its possible causes", (page, address, causes) => {
  const message = whyUnreachable(new URL(address), new URL(page));
  expect(["CORS", "Chrome", "Safari", "Most browsers"].filter((cause) => message.includes(cause))).toEqual(causes);
});
