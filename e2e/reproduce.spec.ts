import { expect, test } from "./app";

const POST = `fee = deposit + 15
print(fee)

Traceback (most recent call last):
  File "rent.py", line 1, in <module>
    fee = deposit + 15
TypeError: can only concatenate str (not "int") to str
`;

test("the app opens on the post's error, beside a working input, and the fix ends it", async ({ app }) => {
  await app.run(POST);
  await expect(app.verdict.getByRole("heading", { name: "Reproduced" })).toBeVisible();
  await expect(app.verdict).toContainText("happens on line 1 when deposit is a str");
  const side = (name: string) => app.verdict.getByRole("region", { name });
  await expect(side("Fails with")).toContainText(/deposit = "[\d.]+"/);
  await expect(side("Works with")).toContainText(/deposit = [\d.]+/);
  const ours = app.output.getByRole("region", { name: "Our run" });
  await expect(ours).toContainText("can only concatenate str");

  await side("Works with").getByRole("button", { name: "Show this run" }).click();
  await expect(ours).not.toContainText("can only concatenate str");
  await expect(side("Works with")).toContainText("Shown");

  await expect(side("Fix")).toContainText(/(int|float)\(deposit\)/);
  await app.button("Apply this fix").click();
  await expect(app.editor).toContainText(/(int|float)\(deposit\)/);
  await expect(app.verdict.getByRole("heading", { name: "Could not reproduce" })).toBeVisible();
});
