import * as Dialog from "@radix-ui/react-dialog";
import { type ReactNode, useState } from "react";
import { openDialog } from "../store/view";
import { Icon } from "./Icon";

interface Props {
  title: string;
  size?: "small" | "wide" | "full";
  /** Controls beside the title. */
  tools?: ReactNode;
  onClose?(): void;
  children: ReactNode;
}

/** The control that opened a dialog. A menu's item is gone by the time it closes, so that is the menu's button. */
function findOpener(): Element | null {
  const button = document.activeElement?.closest("[role=menu]")?.getAttribute("aria-labelledby");
  return button ? document.getElementById(button) : document.activeElement;
}

export function Modal({ title, size = "small", tools, onClose, children }: Props) {
  const [opener] = useState(findOpener);
  return (
    <Dialog.Root open onOpenChange={onClose ?? (() => openDialog(null))}>
      <Dialog.Portal>
        <Dialog.Overlay className="overlay" />
        <Dialog.Content
          className={`modal ${size}`}
          aria-describedby={undefined}
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            (event.currentTarget as HTMLElement).focus();
          }}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
        >
          <div className="modal-head">
            <Dialog.Title>{title}</Dialog.Title>
            {tools}
            <Dialog.Close className="icon-button" aria-label="Close">
              <Icon name="cross" />
            </Dialog.Close>
          </div>
          <div className="modal-body">{children}</div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
