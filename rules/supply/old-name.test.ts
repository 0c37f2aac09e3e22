import { testRule } from "../testing";
import { oldName } from "./old-name";

testRule(
  oldName,
  [
    { code: "from itertools import izip\nprint(list(izip('a', 'b')))", prints: "[('a', 'b')]\n" },
    { code: "import ConfigParser\nprint(ConfigParser.ConfigParser().sections())", prints: "[]\n" },
  ],
  [["print({'a': 1}.has_key('a'))", "bug"]],
);
