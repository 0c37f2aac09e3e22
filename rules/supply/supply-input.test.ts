import { testRule } from "../testing";
import { supplyInput } from "./supply-input";

testRule(
  supplyInput,
  [
    {
      code: "while True:\n    pin = int(input())\n    if pin < 1000 or pin > 9999:\n        continue\n    break\nprint(pin)",
      prints: "1000\n",
    },
    { code: "word = ''\nwhile word != 'secret':\n    word = input()\nprint(word)", prints: "secret\n" },
    {
      code: "while True:\n    choice = input()\n    if choice == 'add':\n        print('adding')\n    elif choice == 'quit':\n        break",
      prints: "adding\n",
    },
    { code: "a, b = map(int, input().split())\nprint(a + b > 0)", prints: "True\n" },
  ],
  [
    ["try:\n    input()\nexcept EOFError:\n    print('nobody there')", "runs"],
    ["print('no questions')", "runs"],
  ],
);
