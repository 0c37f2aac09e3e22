import type { Verdict } from "../result";

export interface Judgement {
  verdict: Verdict;
  blame: string | null;
  misspelt?: string;
  blamesPin?: true;
}

export const stuck = (blame: string): Judgement => ({ verdict: "stuck", blame });
export const bug = (blame: string): Judgement => ({ verdict: "bug", blame });
