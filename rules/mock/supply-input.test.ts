import { testRule } from "../testing";
import { supplyInput } from "./supply-input";

testRule(
  supplyInput,
  [
    { code: "word = ''\nwhile word != 'secret':\n    word = input()\nprint(word)", prints: "secret\n" },
    {
      code: "while True:\n    choice = input()\n    if choice == 'add':\n        print('adding')\n    elif choice == 'quit':\n        break",
      prints: "adding\n",
    },
    { code: "a, b = map(int, input().split())\nprint(a + b > 0)", prints: "True\n" },
  ],
  [["print('no questions')", "runs"]],
);
