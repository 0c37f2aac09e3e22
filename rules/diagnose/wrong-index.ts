import { diagnosis, faultOf, givenFor } from "../../src/fix/diagnosis";

export default diagnosis({
  name: "wrong-index",
  summary: "Indexes a list or string one whole number at a time, where the code gives several, or a name.",
  example: "grid = [[1, 2], [3, 4]]\nprint(grid[1, 0])",
  recognise: (incident) => faultOf(incident, "type")?.role === "index" && givenFor(incident, "int"),
  advise: (incident, type) =>
    type === "tuple"
      ? "Write `[i][j]`."
      : incident.part("subscript", "subscript")?.type === "string" && "Only a dictionary has names for keys.",
  *fixes(_, type) {
    const why = "A list or string takes one index at a time.";
    if (type === "list") yield ["LIST[X]", "[LIST[position] for position in X]", why];
    if (type === "str") yield ["X[K]", "getattr(X, K)", "A named tuple's fields are attributes."];
    if (type === "slice") yield ["X[I]", "X => list(X)", "A deque cannot be sliced, and a list can."];
    yield ["TEXT[A, B]", "TEXT[A:B]", "A slice is written with a colon."];
    yield ["X[:, B]", "[row[B] for row in X]", why];
    yield ["X[A, B]", "X[A][B]", why];
  },
});
