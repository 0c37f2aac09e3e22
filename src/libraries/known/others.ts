import type { Library } from "../library";
import { missingKeys, misuse, unparsable, wording } from "../wordings/wording";

/** Libraries of which we know little but their names. */
export const others: Library = {
  modules: `scipy sklearn cv2 torch tensorflow keras pygame nltk boto3 serial psutil lxml dateutil selenium
    xlrd xlsxwriter pymongo scrapy discord plotly tqdm`,
  usualAliases: { sns: "seaborn" },
  aliases: {
    "sp sym": "sympy",
    tf: "tensorflow",
    px: "plotly.express",
    go: "plotly.graph_objects",
    cv: "cv2",
    sm: "statsmodels.api",
  },
  importable: {
    bs4: "BeautifulSoup",
    "dateutil.relativedelta": "relativedelta",
    tqdm: "tqdm",
    "sklearn.model_selection": "train_test_split",
    selenium: "webdriver",
    torch: "nn",
    sympy: "symbols",
  },
  classes: {
    "bs4.BeautifulSoup": { fields: "title body head a p div span table h1 img ul li contents attrs", derived: true },
  },
  parameters: [
    ["pytest.raises pytest.warns", "class"],
    ["yaml.dump", "data"],
    ["bs4.BeautifulSoup", "str"],
    ["dateutil.parser.parse", "when"],
    ["pytz.timezone", "zone"],
    ["seaborn.heatmap", "matrix"],
  ],
  results: [["dateutil.relativedelta.relativedelta", "datetime.timedelta"]],
  releases: [{ moved: { simplejson: "json", BeautifulSoup: "bs4" } }],
  wordings: [
    wording("ValueError", missingKeys, {
      "Could not interpret value `{key...}`": "import seaborn; seaborn.lineplot({'a': [1]}, x='b')",
    }),
    wording("TypeError", misuse("symbolic"), {
      "Cannot convert expression to float": "import sympy; float(sympy.Symbol('x'))",
    }),
    wording("ValueError", unparsable("date"), {
      "Unknown string format: {text...}": "import dateutil.parser; dateutil.parser.parse('zz')",
    }),
  ],
  effects: [
    [".save .imwrite xlsxwriter.Workbook cv2.VideoWriter", "write"],
    ["joblib.dump torch.save", "- write"],
    ["send2trash.send2trash", "delete"],
    ["pexpect.run pexpect.spawn", "shell"],
  ],
};
