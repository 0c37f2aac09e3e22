import { type Alternative, type DialogName, type Notice, useApp } from ".";

const { getState, setState } = useApp;

const MOST_NOTICES = 3;

export function select(step: number | null): void {
  setState({ selected: step, resultTab: "timeline" });
}

/** Moves along the timeline, whose last stop is its end. */
export function move(by: number): void {
  const { selected, steps } = getState();
  const next = Math.max(0, (selected ?? steps.length) + by);
  select(next < steps.length ? next : null);
}

export function showAlternative(alternative: Alternative | null): void {
  setState({ alternative, selected: null });
}

export function openDialog(dialog: DialogName | null): void {
  setState({ dialog });
}

function post(notice: Notice): Notice {
  const others = getState().notices.filter(({ message }) => message !== notice.message);
  setState({ notices: [...others, notice].slice(-MOST_NOTICES) });
  return notice;
}

export function notify(message: string, action?: Notice["action"]): Notice {
  return post({ message, action });
}

/** A notice that lasts until the document changes, so that its action cannot overwrite later work. */
export function notifyUntilChange(message: string, action?: Notice["action"]): void {
  post({ message, action, about: getState().doc });
}

export function dismiss(notice: Notice): void {
  setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}
