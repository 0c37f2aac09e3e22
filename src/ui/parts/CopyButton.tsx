import { useEffect, useState } from "react";
import { notify } from "../store/view";

interface Props {
  label: string;
  text: string;
  className?: string;
  /** Asked first; false calls the copy off. */
  allowed?(): Promise<boolean>;
}

export function CopyButton({ label, text, className = "button", allowed }: Props) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    if (allowed && !(await allowed())) return;
    try {
      await navigator.clipboard.writeText(text);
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
