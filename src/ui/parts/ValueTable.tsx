// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position
import type { Variable } from "../../engine/runner";

export function ValueTable({ variables, heading = "Name" }: { variables: Variable[]; heading?: string }) {
  return (
    <table className="values">
      <thead>
        <tr>
          <th>{heading}</th>
          <th>Type</th>
          <th>Value</th>
        </tr>
      </thead>
      <tbody>
        {variables.map(({ name, value }, index) => (
          <tr key={index}>
            <th scope="row">{name}</th>
            <td className="muted">{value.type}</td>
            <td>{value.repr}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
