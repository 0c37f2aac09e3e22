import type { DialogName } from "../shell/Dialogs";
import type { Slice } from ".";

export interface Notice {
  message: string;
  action?: { label: string; run(): void };
}

/** What the user is looking at. */
export interface ViewSlice {
  /** An index into `steps`; null for the end of the timeline. */
  selected: number | null;
  resultTab: string;
  outputTab: string;
  dialog: DialogName | null;
  /** The pasted line that the line-by-line stepper is about to run. */
  steppedLine: number | null;
  notices: Notice[];
  select(step: number | null): void;
  /** Moves along the timeline, whose last stop is its end. */
  move(by: number): void;
  openDialog(dialog: DialogName | null): void;
  notify(message: string, action?: Notice["action"]): void;
  dismiss(notice: Notice): void;
}

const MOST_NOTICES = 3;

export const viewSlice: Slice<ViewSlice> = (set, get) => ({
  selected: null,
  resultTab: "timeline",
  outputTab: "output",
  dialog: null,
  steppedLine: null,
  notices: [],

  select: (selected) => set({ selected, resultTab: "timeline" }),

  move(by) {
    const { selected, steps } = get();
    const next = Math.max(0, (selected ?? steps.length) + by);
    get().select(next < steps.length ? next : null);
  },

  openDialog: (dialog) => set({ dialog }),

  notify(message, action) {
    const others = get().notices.filter((notice) => notice.message !== message);
    set({ notices: [...others, { message, action }].slice(-MOST_NOTICES) });
  },

  dismiss: (notice) => set({ notices: get().notices.filter((other) => other !== notice) }),
});
