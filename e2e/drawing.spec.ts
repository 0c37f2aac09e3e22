import { expect, test } from "./app";

test("a turtle draws in Output, with no stand-in", async ({ app }) => {
  await app.run('import turtle\nturtle.pensize(40)\nturtle.color("red")\nturtle.forward(100)\nprint(turtle.pos())\n');
  await expect(app.output).toContainText("(100.00,0.00)");
  await expect(app.steps).toHaveCount(0);
  const middle = await app.output.getByAltText("What the turtle drew").evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const sheet = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
    sheet?.drawImage(image, 0, 0);
    return [...(sheet?.getImageData(image.naturalWidth / 2, image.naturalHeight / 2, 1, 1).data ?? [])];
  });
  expect(middle).toEqual([255, 0, 0, 255]);
});

test("a tkinter window is sketched, and a misspelt method is the snippet's bug", async ({ app }) => {
  const window =
    'import tkinter as tk\nroot = tk.Tk()\nroot.title("Till")\npay = tk.Button(root, command=lambda: print("paid"))\n';
  await app.run(`${window}pay.pack()\npay.invoke()\n`);
  await expect(app.output).toContainText("paid");
  await expect(app.output.getByRole("figure")).toContainText("Till");
  await app.run(`${window}pay.pakc()\n`, "bug");
});
