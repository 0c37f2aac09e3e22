import * as Dropdown from "@radix-ui/react-dropdown-menu";
import type { ReactNode } from "react";
import { Icon } from "./Icon";

export function Menu({ label, disabled, children }: { label: string; disabled?: boolean; children: ReactNode }) {
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger className="button" disabled={disabled}>
        {label}
        <Icon name="down" />
      </Dropdown.Trigger>
      <Dropdown.Content className="menu" align="end" sideOffset={6} collisionPadding={8}>
        {children}
      </Dropdown.Content>
    </Dropdown.Root>
  );
}

export function MenuItem({ hint, onSelect, children }: { hint?: string; onSelect(): void; children: ReactNode }) {
  return (
    <Dropdown.Item className="menu-item" onSelect={onSelect}>
      {children}
      {hint && <span className="muted">{hint}</span>}
    </Dropdown.Item>
  );
}
