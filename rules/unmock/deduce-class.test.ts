import { testRule } from "../testing";
import { deduceClass } from "./deduce-class";

testRule(
  deduceClass,
  [
    {
      code: "class Dog:\n    def __init__(self, name):\n        self.name = name\n    def bark(self):\n        print(self.name)\n\npet.bark()",
      prints: "Grace\n",
      supplies: 'pet = Dog("Grace")',
    },
  ],
  [["class Dog:\n    pass\n\npet.bark()", "runs"]],
);
