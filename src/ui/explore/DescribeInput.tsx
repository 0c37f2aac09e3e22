import { useApp } from "../store";
import { typeInto } from "../store/document";
import { explore, mayExplore } from "./search";

export function DescribeInput() {
  const description = useApp((state) => state.doc.description);
  const ready = useApp(mayExplore);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void explore();
        useApp.setState({ resultTab: "scenarios", selected: null });
      }}
    >
      <label htmlFor="description" className="muted">
        Describe the input, or give a sample of it, and we look for one that breaks the code.
      </label>
      <textarea
        id="description"
        className="field"
        rows={2}
        placeholder="first line N, then N integers between 0 and 100"
        value={description}
        onChange={(event) => typeInto("description", { description: event.target.value })}
      />
      <div className="row">
        <button type="submit" className="button small" disabled={!ready}>
          What could go wrong?
        </button>
      </div>
    </form>
  );
}
