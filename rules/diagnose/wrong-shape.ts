import { diagnosis, faultOf } from "../../src/fix/diagnosis";
import { failing, quoted } from "../../src/fix/words";
import { listed } from "../../src/values/describe";

export default diagnosis({
  name: "wrong-shape",
  summary: "Names the shapes of arrays that do not fit together.",
  example: "import numpy as np\nprint(np.ones(2) + np.ones(3))",
  needs: ["numpy"],
  recognise: (incident) =>
    faultOf(incident, "shapes")?.shapes.map((shape) => quoted(`(${shape.join(", ")}${shape.length === 1 ? "," : ""})`)),
  explain: (incident, shapes) =>
    shapes.length > 1 && `${failing(incident)} needs sizes that match, and has the shapes ${listed(shapes)}.`,
});
