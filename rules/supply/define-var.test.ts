import { testRule } from "../testing";
import { defineVar } from "./define-var";

testRule(
  defineVar,
  [
    { code: "print(len(f'{due:%Y}'))", prints: "4\n" },
    { code: "print(isinstance(player['score'] + text, int))", prints: "True\n" },
    {
      code: "class Bag:\n    def holds(self, x):\n        return False\n\nif bag.holds(1):\n    print('yes')\nelse:\n    print('no')",
      prints: "no\n",
      supplies: "bag = Bag()",
    },
    { code: "print(word1 == word2)", prints: "False\n" },
    { code: "number += 1\nprint(number)", prints: "4\n", supplies: "number = 3" },
    { code: "print(sorted(names))", prints: "['Ada', 'Grace', 'Linus']\n" },
    { code: "print(datetime.strptime(stamp, '%d/%m/%Y').year)", prints: "2024\n" },
    { code: "print(re.match(r'(\\d+)-(\\d+)', span) is not None)", prints: "True\n" },
    { code: "print(user.address.city)", prints: "Oslo\n", supplies: "SimpleNamespace" },
    { code: "print(config['db']['port'] + 1)", prints: "8081\n" },
    {
      code: "print(df[df['age'] > 30].groupby('city')['age'].mean().index.name)",
      prints: "city\n",
      supplies: "pd.DataFrame(",
      needs: ["pandas"],
    },
    { code: "print(grid[1, 2] > 0, grid.ndim)", prints: "True 2\n", needs: ["numpy"] },
  ],
  [
    ["message = 'hi'\nprint(mesage)", "bug"],
    ["point = (1, 2)\nprint(point.x)", "bug"],
  ],
);
