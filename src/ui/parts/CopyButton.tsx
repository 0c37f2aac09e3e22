import { useEffect, useState } from "react";
import { notify } from "../store/view";

interface Props {
  label: string;
  /** A function is asked on each click, and null from it calls the copy off. */
  text: string | (() => Promise<string | null>);
  className?: string;
}

export function CopyButton({ label, text, className = "button" }: Props) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    const copying = typeof text === "string" ? text : await text();
    if (copying === null) return;
    try {
      await navigator.clipboard.writeText(copying);
      setCopied(true);
    } catch {
      notify("The browser did not allow copying. Select the text and copy it by hand.");
    }
  }

  return (
    <button type="button" className={className} onClick={copy} aria-live="polite">
      {copied ? "Copied" : label}
    </button>
  );
}
