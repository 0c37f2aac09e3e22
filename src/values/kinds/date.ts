import { values } from "../constraint";
import { type Kind, madeByCall, type Trait } from "../kind";
import { cycle } from "../lists";
import { code, type Shape, scalar } from "../shape";
import { literalFor, type Slot } from "../slot";

const DAYS = ["2024-03-15", "2024-01-08", "2024-07-22"];
const EARLIER = ["start", "begin", "first", "birth"];
const MOMENT: Trait[] = ["order", "hash", "subtract", "join"];

function dayFor(slot: Slot): Shape[] {
  const isEarlier = slot.name.endsWith("1") || EARLIER.some((word) => slot.name.toLowerCase().includes(word));
  const day = literalFor(slot) ?? cycle(DAYS, slot.index + Number(isEarlier));
  return String(day).split("-").map(Number).map(scalar);
}

/** Long before and long after any date that a snippet is likely to hold. */
function farDays(type: string): Kind["others"] {
  const far = values(["1990-05-17", "2040-05-17"], type);
  return { mend: far, vary: [...values([null]), ...far] };
}

export const dates: Kind[] = [
  madeByCall(
    { type: "datetime.datetime", prior: 0, traits: MOMENT, others: farDays("datetime.datetime") },
    "datetime:datetime",
    (slot) => [...dayFor(slot), scalar(14), scalar(30)],
  ),
  madeByCall(
    { type: "datetime.date", prior: -0.2, traits: MOMENT, others: farDays("datetime.date") },
    "datetime:date",
    dayFor,
  ),
  madeByCall({ type: "datetime.timedelta", prior: -0.5, traits: MOMENT }, "datetime:timedelta", ({ index }) => [
    code(`days=${index + 2}`),
  ]),
  madeByCall({ type: "pandas.Timestamp", prior: -2, traits: MOMENT }, "pandas:Timestamp", dayFor),
];
