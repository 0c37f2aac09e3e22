import * as Radix from "@radix-ui/react-tabs";
import type { ReactNode } from "react";
import { Boundary, FAILED_TO_LOAD } from "./Boundary";

export interface Tab {
  id: string;
  label: string;
  /** For a narrow pane. */
  short?: string;
  count?: number;
  content: ReactNode;
}

interface Props {
  label: string;
  tabs: Tab[];
  value: string;
  onChange(id: string): void;
  /** Shown at the far end of the bar. */
  aside?: ReactNode;
}

export function Tabs({ label, tabs, value, onChange, aside }: Props) {
  return (
    <Radix.Root className="tabs" value={value} onValueChange={onChange}>
      <div className="bar">
        <Radix.List className="tab-list" aria-label={label}>
          {tabs.map((tab) => (
            <Radix.Trigger key={tab.id} className="tab" value={tab.id}>
              {tab.short ? (
                <>
                  <span className="tab-long">{tab.label}</span>
                  <span className="tab-short">{tab.short}</span>
                </>
              ) : (
                tab.label
              )}
              {tab.count ? <span className="tab-count"> {tab.count}</span> : null}
            </Radix.Trigger>
          ))}
        </Radix.List>
        {aside}
      </div>
      {tabs.map((tab) => (
        <Radix.Content key={tab.id} className="tab-panel" value={tab.id}>
          <Boundary failed={FAILED_TO_LOAD}>{tab.content}</Boundary>
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
