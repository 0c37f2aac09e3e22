// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position
import type { Reading } from "../../explore/exploration";
import { Prose } from "../parts/Prose";
import { count } from "../text";

/** What we made of a description of the input, and what we did not. */
export function ReadingNotes({ reading: { from, understood, notUnderstood, tried } }: { reading: Reading }) {
  return (
    <div className="reading">
      <p className="muted">
        {understood.length > 0
          ? `We tried ${count(tried, "input")} that fit the ${from}, read as:`
          : `We found no input format in the ${from}. Try “first line N, then N integers between 0 and 100”.`}
      </p>
      <ul>
        {understood.map((sentence, index) => (
          <li key={index}>
            <Prose text={sentence} />
          </li>
        ))}
        {notUnderstood.map((part, index) => (
          <li key={`not ${index}`} className="not-understood">
            Not understood: {part}
          </li>
        ))}
      </ul>
    </div>
  );
}
