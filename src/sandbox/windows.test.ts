import { expect, test } from "vitest";
import { svgOf } from "../session/drawing-svg";
import { runProgram } from "./testing";

// Each .txt is what CPython 3.14 printed for its program, with Tk 8.6 under xvfb-run.
const atHome = import.meta.glob<string>("./as-at-home/*", { query: "?raw", import: "default", eager: true });

test.each(["turtle", "tkinter"])("%s prints what the real one does", async (module) => {
  const [program = "", printed] = ["py", "txt"].map((ending) => atHome[`./as-at-home/test_${module}.${ending}`]);
  const { stdout, failure, output, notices } = await runProgram(program, { display: true });
  expect([failure?.traceback, stdout, notices]).toEqual([undefined, printed, []]);
  expect(output.filter(({ kind }) => kind === "drawing" || kind === "stderr")).toMatchObject([{ kind: "drawing" }]);
});

async function drawn(program: string, timeLimitMs = 20_000) {
  const outcome = await runProgram(program, { display: true, timeLimitMs });
  const drawing = outcome.output.find((item) => item.kind === "drawing");
  if (!drawing) throw new Error(`Nothing was drawn. ${outcome.failure?.traceback}`);
  const parsed = (count?: number) => new DOMParser().parseFromString(svgOf(drawing, count), "image/svg+xml");
  const paths = (count?: number) => [...parsed(count).querySelectorAll("path")].map((path) => path.getAttribute("d"));
  return { ...outcome, drawing, parsed, paths };
}

test("a fill lies beneath its outline, and the first strokes are the picture at an earlier moment", async () => {
  const { paths } = await drawn(
    "from turtle import *\nht(); begin_fill(); fd(30); lt(90); fd(40); end_fill(); fd(1); undo()",
  );
  expect(paths()).toEqual(["M0 0 30 0 30 -40Z", "M0 0 30 0", "M30 0 30 -40"]);
  expect(paths(1)).toEqual(["M0 0 30 0"]);
});

test("written text stays text", async () => {
  const { parsed } = await drawn("import turtle\nturtle.write('<script>&\\0')");
  expect(parsed().querySelector("text")?.textContent).toBe("<script>& ");
});

test("an endless drawing is shown as far as it was kept", async () => {
  const { limit, notices } = await drawn("import turtle\nfor _ in range(900): turtle.write('x' * 2000)");
  expect([limit, notices]).toEqual([null, [expect.stringContaining("too large to keep whole")]]);
  expect((await drawn("import turtle\nwhile True: turtle.fd(1)", 100)).limit?.kind).toBe("time");
});

test("a window is sketched, its timers run for a while, and its buttons wait", async () => {
  const { drawing, stdout, notices } = await drawn(`import tkinter as tk
class Clock(tk.Tk):
    def _start(self):
        self._text = tk.Label(self)
        self._text.pack(side="left")
        tk.Button(self, text="Stop", command=self.destroy).pack(side="left")
        self.tick(0)
    def tick(self, n):
        self._text["text"] = n
        self.after(1000, self.tick, n + 1)
clock = Clock()
clock.title("Clock")
clock._start()
clock.mainloop()
print("closed")`);
  const texts = drawing.strokes.filter((stroke) => stroke.kind === "text");
  expect([drawing.title, stdout, texts.map(({ text }) => text)]).toEqual(["Clock", "closed\n", ["100", "Stop"]]);
  expect(texts[0]?.at[0]).toBeLessThan(texts[1]?.at[0] ?? 0);
  expect(notices).toEqual([expect.stringContaining("100 timer calls"), expect.stringContaining("Nobody can click")]);
});

test("dialogs are answered, from the input where they ask for text", async () => {
  const program = `from tkinter import filedialog, messagebox, simpledialog
print(simpledialog.askinteger("", "Age?"), messagebox.askyesno("", "Sure?"))
open(filedialog.askopenfilename(filetypes=[("Tables", "*.csv")]))`;
  const { stdout, failure, notices } = await runProgram(program, { stdin: "36\n" });
  expect([stdout, failure?.traceback, notices.length]).toEqual(["36 True\n", expect.stringContaining("chosen.csv"), 2]);
});
