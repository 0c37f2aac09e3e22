import { diagnosis, faultOf, givenFor, lacking } from "../../src/fix/diagnosis";
import { argumentsOf, stringOf } from "../../src/python/nodes";

export default diagnosis({
  name: "wrong-argument",
  summary: "Gives a standard function what it takes, in the order that it takes it, or calls the one that takes this.",
  example: "print(list(map([1, 2], str)))",
  recognise: (incident) => incident.node.type === "call" && !faultOf(incident, "arguments"),
  *fixes(incident) {
    const order = "The function comes first, and then the items.";
    if (lacking(incident, "iterate")) yield ["$(map filter)(ITEMS, F)", "$(F, ITEMS)", order];
    if (lacking(incident, "call")) yield ["$(map filter)(ITEMS, F)", "$(F, ITEMS)", order, "upstream"];
    if (givenFor(incident, "int"))
      yield ["X.pop(TEXT)", "X.remove(TEXT)", "`pop` takes a position, and `remove` a value."];
    yield ["<threading.Thread>(G, REST)", "F(target=G, REST)", "The function to run is given by name, as `target`."];
    if (incident.is("TypeError"))
      yield ["<asyncio.run>(FUNCTION)", "F(FUNCTION())", "`FUNCTION` has to be called to make a coroutine."];
    if (stringOf(argumentsOf(incident.node)[0]) === "")
      yield ["X.split(Y)", "list(X)", "`list` gives the characters of a string."];
    if (incident.is("LookupError") && stringOf(argumentsOf(incident.node)[0]) === "hex")
      yield ["X.encode(Y)", "X.encode().hex()", "In Python 3, bytes give their digits with `hex`."];
  },
});
