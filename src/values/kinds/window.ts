import { words } from "../../python/table";
import type { Usage } from "../../python/usage";
import { type Kind, madeByCall } from "../kind";

const TK_NAMES = new Set(words("tkinter Tkinter tk ttk Tk mainloop"));

const callsAny = (usage: Usage, methods: string) => words(methods).some((name) => usage.calls(name).length > 0);
const mentionsTk = ({ source }: Usage) => source.all("identifier").some(({ text }) => TK_NAMES.has(text));

/** Known by one of these methods, or by being named after its class. */
function widget(name: string, methods: string): Kind {
  const isEvident = (usage: Usage, variable: string) =>
    (callsAny(usage, methods) || (usage.has("attribute") && variable.toLowerCase().includes(name.toLowerCase()))) &&
    mentionsTk(usage);
  return madeByCall({ type: `tkinter.${name}`, traits: ["hash", "key", "store"], isEvident }, `tkinter:${name}`);
}

const TURTLE_METHODS = "left right goto penup pendown pensize setheading fd begin_fill hideturtle pencolor xcor ycor";

export const windows: Kind[] = [
  widget("Tk", "mainloop geometry withdraw resizable after"),
  widget("Canvas", "create_arc create_line create_oval create_polygon create_rectangle create_text"),
  widget("Listbox", "curselection"),
  widget("Entry", "icursor"),
  widget("Text", "tag_configure tag_config see"),
  widget("Label", "config configure pack grid"),
  widget("Frame", "winfo_children tkraise"),
  madeByCall(
    { type: "turtle.Turtle", traits: ["hash"], isEvident: (usage) => callsAny(usage, TURTLE_METHODS) },
    "turtle:Turtle",
  ),
];
