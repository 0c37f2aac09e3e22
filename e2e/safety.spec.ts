import { expect, test } from "./app";

const WARNING = "line 2 can delete /srv/old-builds";

test("Copy and Export say when the snippet's own code deletes outside its folder", async ({ app }) => {
  await app.run("import shutil\nshutil.rmtree('/srv/old-builds', ignore_errors=True)");
  await expect(app.verdict).toContainText(WARNING);
  await app.button("Copy program").click();
  await expect(app.dialog).toContainText(WARNING);
  await app.button("Show me the program").click();
  await app.menu("Export", "Python file");
  await expect(app.dialog).toContainText(WARNING);
  await Promise.all([app.page.waitForEvent("download"), app.button("Take it anyway").click()]);
});
