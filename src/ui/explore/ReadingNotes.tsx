// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position
import type { Reading } from "../../explore/exploration";
import { Prose } from "../parts/Prose";
import { count } from "../text";

/** What we made of a description of the input, and what we did not. */
export function ReadingNotes({ reading }: { reading: Reading }) {
  const { from, understood, notUnderstood, sample, misfit, tried } = reading;
  return (
    <div className="reading">
      <p className="muted">
        {understood.length > 0
          ? `We read the ${from} as:`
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
      {sample && (
        <>
          <p className="muted">
            {misfit ? "Here is an input of that form." : `We tried ${count(tried, "input")} like this one.`}
          </p>
          <pre>{sample}</pre>
        </>
      )}
      {misfit && (
        <p className="not-understood">{misfit} So we tried no others. Either the code or our reading is wrong.</p>
      )}
    </div>
  );
}
