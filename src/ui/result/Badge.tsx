import { Icon } from "../parts/Icon";
import type { Look } from "./verdicts";

export function Badge({ look }: { look: Look }) {
  if (!look.icon) return <span className="badge spinner" />;
  return (
    <span className={`badge ${look.tone}`}>
      <Icon name={look.icon} />
    </span>
  );
}
