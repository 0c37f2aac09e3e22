import { expect, test } from "vitest";
import { NO_PINS } from "../../engine/result";
import { movedTo } from "../../own-files/fit";
import { asSent, keepingMarks } from "./sent-pins";

test("a sender's file keeps its mark at another path, and loses it when the user's takes its place", () => {
  const file = { path: "theirs.pkl", base64: "AP8=" };
  const pins = asSent({ ...NO_PINS, files: [file] });
  expect(keepingMarks(pins, { ...pins, files: [movedTo(file, "model.pkl")] }).sent).toEqual(["model.pkl"]);
  expect(keepingMarks(pins, { ...pins, files: [{ ...file, base64: "AAA=" }] }).sent).toBeUndefined();
});
