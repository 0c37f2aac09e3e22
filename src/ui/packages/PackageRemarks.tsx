import { useEffect, useState } from "react";
import { Remark } from "../result/Remark";
import { getService } from "../service";
import { useApp } from "../store";
import { change } from "../store/document";
import { messageOf } from "../text";
import { wantedPackages } from "./wanted";

const MOST_OFFERS = 3;

const nameOf = (requirement: string) =>
  requirement
    .split(/[^\w.-]/, 1)
    .join("")
    .toLowerCase()
    .replace(/[_.]/g, "-");

/** The offer of real packages from the index. Nothing is asked of the index until one of its buttons is pressed. */
export function PackageRemarks() {
  const result = useApp((state) => state.result);
  const { id, text, install } = useApp((state) => state.ran);
  const [offers, setOffers] = useState<string[] | null>(null);
  const [attempt, setAttempt] = useState<{ id: string; name: string; problem?: string } | null>(null);

  useEffect(() => {
    setOffers(null);
    // A choice that came in a link is offered too, and a package that has been tried is not offered again.
    const asked = [...(install ?? []), ...(result ? wantedPackages(text, result) : [])];
    const wanted = asked.filter((one, index) => asked.findIndex((other) => nameOf(other) === nameOf(one)) === index);
    if (!result || !wanted.length) return;
    let isCurrent = true;
    void getService()
      .then(({ packages }) => packages.worthAdding(wanted))
      .then((found) => isCurrent && setOffers(found));
    return () => {
      isCurrent = false;
    };
  }, [result, text, install]);

  async function add(name: string): Promise<void> {
    setAttempt({ id, name });
    try {
      const choice = await (await getService()).packages.add(name);
      setAttempt(null);
      const { doc } = useApp.getState();
      const others = (doc.install ?? []).filter((other) => nameOf(other) !== nameOf(name));
      if (choice && doc.id === id) void change({ install: [...others, choice] });
    } catch (error) {
      setAttempt({ id, name, problem: messageOf(error) });
    }
  }

  if (!result) return null;
  const own = attempt?.id === id ? attempt : null;
  const used = (offers ? (install ?? []) : []).filter((choice) => !offers?.includes(choice));
  return (
    <>
      {used.length > 0 && (
        <Remark text={`From the package index: ${used.map((choice) => `\`${choice}\``).join(", ")}.`}>
          <button type="button" className="link" onClick={() => change({ install: undefined })}>
            Do without
          </button>
        </Remark>
      )}
      {own && <Remark tone={own.problem ? "warn" : "accent"} text={own.problem ?? `Fetching \`${own.name}\`…`} />}
      {offers && offers.length > 0 && (!own || own.problem) && (
        <Remark text="Anyone can publish to the package index, so check the name.">
          {offers.slice(0, MOST_OFFERS).map((name) => (
            <button key={name} type="button" className="link" onClick={() => add(name)}>
              Try the real package <code>{name}</code>
            </button>
          ))}
        </Remark>
      )}
    </>
  );
}
