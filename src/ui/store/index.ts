import { create, type StateCreator } from "zustand";
import { type ExploreSlice, exploreSlice, followResults } from "../explore/slice";
import { type DraftSlice, draftSlice } from "./draft";
import { type RecordedSlice, recordedSlice } from "./recorded";
import { type RunSlice, runSlice } from "./run";
import { type ViewSlice, viewSlice } from "./view";

export type AppState = DraftSlice & RunSlice & RecordedSlice & ViewSlice & ExploreSlice;
export type Slice<T> = StateCreator<AppState, [], [], T>;

export const useApp = create<AppState>()((...store) => ({
  ...draftSlice(...store),
  ...runSlice(...store),
  ...recordedSlice(...store),
  ...viewSlice(...store),
  ...exploreSlice(...store),
}));

useApp.subscribe(followResults);
