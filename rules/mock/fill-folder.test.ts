import { testRule } from "../testing";
import { fillFolder } from "./fill-folder";

testRule(fillFolder, [], [["import glob\nprint(glob.glob('*.nothing'))", "runs"]]);
