import { type ComponentType, lazy } from "react";
import { Boundary, FAILED_TO_LOAD } from "../parts/Boundary";
import { Modal } from "../parts/Modal";
import { type DialogName, useApp } from "../store";

/** Each draws a `Modal`, and opens with `openDialog(name)`. */
const DIALOGS: Record<DialogName, ComponentType> = {
  gallery: lazy(() => import("../teach/Gallery")),
  rules: lazy(() => import("../teach/Rules")),
  present: lazy(() => import("../teach/present/Present")),
  share: lazy(() => import("../share/Share")),
  history: lazy(() => import("../share/History")),
  exercise: lazy(() => import("../exercise/SetExercise")),
  warning: lazy(() => import("../share/Warning")),
  assistant: lazy(() => import("../fix/AssistantSettings")),
  breakdown: lazy(() => import("../fix/Breakdown")),
  address: lazy(() => import("../address/FetchPost")),
  help: lazy(() => import("./Help")),
};

export function Dialogs() {
  const name = useApp((state) => state.dialog);
  if (!name) return null;
  const Dialog = DIALOGS[name];
  return (
    <Boundary key={name} failed={<Modal title="Not available">{FAILED_TO_LOAD}</Modal>}>
      <Dialog />
    </Boundary>
  );
}
