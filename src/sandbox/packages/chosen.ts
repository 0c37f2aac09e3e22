// The packages that the user has asked for on this device, each with the exact files that it came to. A session only
// names them, so a link cannot make us fetch anything that its reader has not asked for.
import * as z from "zod/mini";

const KEY = "understudy-packages";

const wheelSchema = z.object({
  name: z.string(),
  version: z.string(),
  fileName: z.string(),
  url: z.string(),
  sha256: z.string(),
  imports: z.array(z.string()),
  depends: z.array(z.string()),
});
export type ChosenWheel = z.infer<typeof wheelSchema>;

/** For when storage is blocked or full. */
const thisVisit = new Map<string, ChosenWheel[]>();

/** The wheels of "name==version", or null if the user never asked for it. */
export function chosenWheels(pinned: string): ChosenWheel[] | null {
  try {
    return (
      thisVisit.get(pinned) ?? z.array(wheelSchema).parse(JSON.parse(localStorage.getItem(`${KEY} ${pinned}`) ?? ""))
    );
  } catch {
    return null;
  }
}

export function rememberChoice(pinned: string, wheels: ChosenWheel[]): void {
  thisVisit.set(pinned, wheels);
  try {
    localStorage.setItem(`${KEY} ${pinned}`, JSON.stringify(wheels));
  } catch {
    // The next visit offers the package again.
  }
}
