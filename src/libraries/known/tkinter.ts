import { words } from "../../python/table";
import type { Library } from "../library";

const WIDGETS = words(`Button Canvas Checkbutton Combobox Entry Frame Label LabelFrame Listbox Menu Message Notebook
  OptionMenu Progressbar Radiobutton Scale Scrollbar Spinbox Text Toplevel Treeview`);
const SHAPES = words("arc line oval polygon rectangle text");

export const tkinter: Library = {
  importable: { tkinter: "Tk Toplevel StringVar IntVar DoubleVar BooleanVar Checkbutton Radiobutton Listbox" },
  kinds: { widget: { types: "tkinter.Tk tkinter.Frame" }, extent: { types: "int float list numpy.ndarray" } },
  classes: {
    "tkinter.Tk tkinter.Frame tkinter.Label tkinter.Entry tkinter.Text tkinter.Listbox tkinter.Canvas": {
      derived: true,
    },
  },
  parameters: [
    [WIDGETS.map((name) => `tkinter.${name} tkinter.ttk.${name}`).join(" "), "widget"],
    [SHAPES.map((name) => `tkinter.Canvas.create_${name}`).join(" "), "number *"],
  ],
  keywords: [
    ["bg fg background foreground outline", "colour"],
    ["padx pady columnspan rowspan", "int"],
    ["width height", "extent"],
    ["command", "function"],
  ],
  releases: [
    {
      when: "in Python 3",
      moved: {
        Tkinter: "tkinter",
        Tkconstants: "tkinter.constants",
        ttk: "tkinter.ttk",
        tkMessageBox: "tkinter.messagebox",
        tkFileDialog: "tkinter.filedialog",
        tkSimpleDialog: "tkinter.simpledialog",
        tkColorChooser: "tkinter.colorchooser",
        tkFont: "tkinter.font",
        ScrolledText: "tkinter.scrolledtext",
      },
    },
  ],
};
