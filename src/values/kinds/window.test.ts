import { expect, test } from "vitest";
import { completed } from "../../../rules/testing";

test.each([
  ["t.forward(30)\nt.left(90)\nt.forward(40)\nprint(t.distance(0, 0))", "Turtle()", "50.0\n"],
  ["label = tk.Label(root, text='hi')\nlabel.pack()\nroot.mainloop()\nprint(label['text'])", "Tk()", "hi\n"],
  ["import tkinter as tk\nname_entry.insert(tk.END, 'Ada')\nprint(name_entry.get())", "Entry()", "Ada\n"],
  ["import tkinter as tk\nprint(tk.Canvas(width=W, height=H, bg=back).create_oval(x, y, 9, 9))", '"red"', "1\n"],
  ["from Tkinter import *\nimport tkMessageBox\nprint Label(Tk()).pack()", "tkinter", "None\n"],
  ["driver.quit()\nprint('left')", "def quit", "left\n"],
])(
  "a missing part of a window or drawing is real, and nothing else is taken for one: %j",
  async (code, supplied, printed) => {
    const { verdict, program, files, run } = await completed(code);
    expect([verdict, run?.stdout]).toEqual(["runs", printed]);
    expect([program, ...files.map(({ text }) => text)].join("\n")).toContain(supplied);
  },
);
