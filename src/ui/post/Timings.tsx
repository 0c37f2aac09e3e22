import { useEffect, useState } from "react";
import type { Alternative } from "../../engine/result";
import { getService } from "../service";
import { notify } from "../store/view";
import { messageOf } from "../text";
import { SIZES, type Timing, timesOf } from "./timing";

const WORDS = { slow: "too slow", fails: "fails", "no-data": "no data to grow" };

function describe(timing: Timing | undefined): string {
  if (typeof timing !== "number") return timing ? WORDS[timing] : "";
  const [scale, unit] = timing >= 1 ? [1, "s"] : timing >= 0.001 ? [1000, "ms"] : [1e6, "µs"];
  return `${Number((timing * scale).toPrecision(2))} ${unit}`;
}

/** Measures while it is on the page. */
export default function Timings({ answers }: { answers: Alternative[] }) {
  const [times, setTimes] = useState<Timing[][]>([]);
  const [isDone, setDone] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    async function measure() {
      const service = await getService();
      for (const [i, answer] of answers.entries()) {
        for await (const timing of timesOf(answer, service.run, stop.signal)) {
          setTimes((old) => answers.map((_, row) => [...(old[row] ?? []), ...(row === i ? [timing] : [])]));
        }
      }
    }
    setTimes([]);
    measure()
      .catch((error) => stop.signal.aborted || notify(messageOf(error)))
      .finally(() => setDone(!stop.signal.aborted));
    return () => stop.abort();
  }, [answers]);

  const fastest = (column: number) =>
    Math.min(...times.map((row) => row[column]).filter((one) => typeof one === "number"));
  return (
    <section className="card timings" aria-label="Times" aria-busy={!isDone}>
      <table>
        <thead>
          <tr>
            <th scope="col">Items</th>
            {SIZES.map((size) => (
              <th key={size} scope="col">
                {size.toLocaleString("en")}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {answers.map(({ part, label }, row) => (
            <tr key={part}>
              <th scope="row">{label}</th>
              {SIZES.map((size, column) => (
                <td key={size} className={times[row]?.[column] === fastest(column) ? "fastest" : undefined}>
                  {describe(times[row]?.[column])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted">
        {isDone
          ? "The question's data, repeated to each size. Python is slower in a browser, so trust the ratios and not the times."
          : "Measuring…"}
      </p>
    </section>
  );
}
