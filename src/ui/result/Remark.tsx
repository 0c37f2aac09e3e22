import type { ReactNode } from "react";
import { Prose } from "../parts/Prose";

interface Props {
  text: string;
  tone?: "plain" | "warn" | "accent";
  children?: ReactNode;
}

export function Remark({ text, tone = "plain", children }: Props) {
  return (
    <div className={`remark ${tone}`}>
      <p>
        <Prose text={text} />
      </p>
      {children}
    </div>
  );
}
