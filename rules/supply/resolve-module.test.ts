import { testRule } from "../testing";
import { resolveModule } from "./resolve-module";

testRule(
  resolveModule,
  [
    { code: "from .models import Order\nprint(Order().total + 1)", supplies: "project/models.py" },
    { code: "from toolkit import *\nlaunch()" },
    {
      code: "import curses\nscreen = curses.initscr()\nscreen.addstr('hi')\ncurses.endwin()\nprint('closed')",
      prints: "closed\n",
    },
    {
      code: "import vault\ntry:\n    with vault.open_box() as box:\n        box.put(1)\nexcept vault.LockedError:\n    print('locked')",
      prints: "",
      supplies: "class LockedError(Exception)",
    },
  ],
  [
    ["import json\nprint(json.dumps(1))", "runs"],
    ["try:\n    import ujson\nexcept ImportError:\n    ujson = None", "runs"],
  ],
);
