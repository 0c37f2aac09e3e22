import { expect, test } from "./app";

test("a query shows its SQL beside its rows", async ({ app }) => {
  await app.run("for film in Film.objects.filter(minutes__gt=100):\n    print(film.title)\n");
  const query = app.output.locator(".query");
  await expect(query).toContainText('WHERE "app_film"."minutes" > 100');
  await expect(query.locator("tbody tr")).toHaveText([/110/, /120/]);
});

test("a route is sampled, and its request can be edited, kept and put back", async ({ app }) => {
  const { page } = app;
  await app.run(`from flask import Flask
app = Flask(__name__)

@app.route("/square/<int:n>")
def square(n):
    return f"<b>{n * n}</b>"

app.run()
`);
  await app.tab("Requests");
  const request = page.getByRole("form", { name: "Request 1" });
  await expect(request).toContainText("<b>9</b>");
  await request.getByLabel("Path").fill("/square/12");
  await app.button("Send").click();
  await expect(request).toContainText("<b>144</b>");
  await page.reload();
  await app.ends();
  await app.tab("Requests");
  await expect(request).toContainText("<b>144</b>");
  await app.button("Go back to the samples").click();
  await expect(request).toContainText("<b>9</b>");
});
