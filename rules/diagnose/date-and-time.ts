import { diagnosis, faultOf, givenFor, missingOn, misuse, operandTypes, refuses } from "../../src/fix/diagnosis";
import { DELTA, isAmong, MOMENT, NUMBER } from "../../src/fix/types";
import { calledName, operatorOf } from "../../src/python/nodes";
import { words } from "../../src/python/table";

const DATES = [...MOMENT, ...DELTA, "date", "time"];
const DATE_MEMBERS = words("strftime date year month day hour weekday timestamp isoformat isocalendar");
const NO_DAY = "A time of day cannot be counted with until it has a date.";
const today = (time: string) => `<datetime.datetime>.combine(<datetime.date>.today(), ${time})`;

export default diagnosis({
  name: "date-and-time",
  summary:
    "Turns text into a date or a date into text, and brings dates, times and lengths of time to a form in which they mix.",
  example: "import datetime\nday = '2024-03-01'\nprint(day + datetime.timedelta(days=1))",
  recognise: (incident) =>
    refuses(incident, ...DATES) ||
    isAmong(missingOn(incident, "str"), DATE_MEMBERS, "strptime") ||
    misuse(incident, "time-zone") ||
    ["strftime", "strptime"].includes(calledName(incident.node)),
  advise: (incident) =>
    isAmong(missingOn(incident, "str"), DATE_MEMBERS) && "Turn the text into a date first, with `datetime.strptime()`.",
  *fixes(incident) {
    const isCounted =
      faultOf(incident, "operands") && (operatorOf(incident.node) !== "+" || refuses(incident, ...DELTA));
    if (refuses(incident, "str") && (isCounted || isAmong(missingOn(incident, "str"), DATE_MEMBERS)))
      yield ["TEXT", "<datetime.datetime>.fromisoformat(TEXT)", "`TEXT` is text, and not yet a date."];
    yield [
      "TEXT.strptime(Y)",
      "<datetime.datetime>.strptime(TEXT, Y)",
      "`strptime` belongs to the class, and takes the text.",
    ];
    if (incident.is("TypeError"))
      yield [
        "CLASS.strftime(TEXT, Y)",
        "CLASS.strptime(TEXT, Y)",
        "`strftime` writes a date, and `strptime` reads one.",
      ];
    if (refuses(incident, "Series"))
      yield [
        "X.strptime(A, B)",
        "<pandas.to_datetime>(A, format=B)",
        "`strptime` reads one date, and `A` is a column.",
      ];
    if (misuse(incident, "time-zone"))
      yield ["MOMENT", "MOMENT.astimezone()", "`MOMENT` needs a time zone, like the other value."];
    if (!refuses(incident, ...DATES)) return;
    yield ["X.strptime(MOMENT, Y)", "MOMENT", "`MOMENT` is a date already, with nothing left to read."];
    yield ["MOMENT[I]", "MOMENT => str(MOMENT)", "`MOMENT` is a date, and not text."];
    yield ["MOMENT.$(split strip startswith)", "MOMENT => str(MOMENT)", "`MOMENT` is a date, and not text."];
    const [left, right] = operandTypes(incident);
    if (right === "int")
      yield [
        "X $(+ -) INT",
        "INT => <datetime.timedelta>(days=INT)",
        "`INT` is a bare number, and a date moves by a length of time.",
      ];
    if (left === "time")
      yield right === "time"
        ? ["X - Y", `${today("X")} - ${today("Y")}`, NO_DAY]
        : ["X $(+ -) Y", `(${today("X")} $ Y).time()`, NO_DAY];
    if (refuses(incident, "date") && refuses(incident, "datetime"))
      yield ["MOMENT", "MOMENT.date()", "`MOMENT` has a time of day, and the other value is only a date."];
    const wantsNumber = givenFor(incident, "int", "float") || refuses(incident, ...NUMBER);
    if (wantsNumber && refuses(incident, ...DELTA))
      yield ["DELTA", "DELTA.total_seconds()", "`DELTA` is a length of time, and a number is needed."];
    if (givenFor(incident, "float"))
      yield ["MOMENT", "MOMENT.timestamp()", "`MOMENT` is a date, and a number is needed."];
  },
});
