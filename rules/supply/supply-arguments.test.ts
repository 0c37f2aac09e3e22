import { testRule } from "../testing";
import { supplyArguments } from "./supply-arguments";

testRule(
  supplyArguments,
  [
    {
      code: "import argparse\np = argparse.ArgumentParser()\np.add_argument('f', type=argparse.FileType())\np.parse_args().f.read()",
    },
    {
      code: "import click\n@click.command()\n@click.argument('name')\ndef hi(name):\n    print(name)\nhi()",
      prints: "Grace\n",
      needs: ["click"],
    },
    {
      code: "import argparse\np = argparse.ArgumentParser()\np.add_argument('--times', type=int, required=True)\nprint(p.parse_args().times)",
      prints: "3\n",
    },
    { code: "import sys\nif len(sys.argv) != 3:\n    sys.exit('usage')\nprint(len(sys.argv))", prints: "3\n" },
  ],
  [["import sys\nprint(sys.argv)", "runs"]],
);
