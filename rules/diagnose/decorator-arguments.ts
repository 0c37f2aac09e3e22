import { definitionNamed, ownNodes } from "../../src/fix/definitions";
import { diagnosis, miscall } from "../../src/fix/diagnosis";
import { putFirst, putLast } from "../../src/fix/edit";
import { editing } from "../../src/fix/proposals";
import { nameOf } from "../../src/python/nodes";
import { ancestor, field, fields } from "../../src/python/tree";

export default diagnosis({
  name: "decorator-arguments",
  summary: "Lets a decorator's inner function take the arguments of the function that it replaces.",
  example:
    "def logged(function):\n    def inner():\n        return function()\n    return inner\n\n@logged\ndef greet(name):\n    print(name)\n\ngreet('Ada')",
  recognise(incident) {
    const wrapper = definitionNamed(incident.source, miscall(incident, "surplus", "unknown")?.callee);
    const decorated = wrapper && field(ancestor(wrapper, "function_definition"), "parameters")?.children[0];
    const calls = decorated ? ownNodes(wrapper).filter((one) => field(one, "function")?.text === decorated.text) : [];
    return (
      wrapper &&
      calls[0] && {
        name: nameOf(wrapper),
        lists: [...fields(wrapper, "parameters"), ...calls.flatMap((call) => fields(call, "arguments"))],
      }
    );
  },
  *fixes(_, { name, lists }) {
    const reason = "It takes the place of the decorated function, and so gets that one's arguments.";
    if (lists[0]?.children.length)
      yield editing(`Gave \`${name}\` a \`self\``, reason, ...lists.map((list) => putFirst(list, "self")));
    yield editing(
      `Let \`${name}\` pass on all its arguments`,
      reason,
      ...lists.map((list) => putLast(list, "*args, **kwargs")),
    );
  },
});
