import type { Library } from "../library";

export const pillow: Library = {
  modules: "PIL",
  importable: { PIL: "Image ImageDraw ImageFont ImageOps ImageFilter ImageChops ImageEnhance" },
  kinds: { picture: { types: "str pathlib.Path", sample: "photo.png" }, image: { types: "PIL.Image" } },
  classes: { "PIL.Image.Image": { shortName: "PIL.Image", fields: "info format palette", derived: true } },
  parameters: [
    ["PIL.Image.open", "picture"],
    ["PIL.Image.fromarray", "matrix"],
    ["PIL.Image.Image.paste PIL.ImageDraw.Draw", "image"],
  ],
  results: [["PIL.Image.open", "PIL.Image.Image"]],
  releases: [
    {
      when: "from Pillow",
      members: {
        "PIL.Image": { ANTIALIAS: "X.LANCZOS" },
        "PIL.Image.Image": { tostring: "X.tobytes" },
        "PIL.ImageFont.FreeTypeFont": { "getsize(REST)": "X.getbbox(REST)[2:]" },
        "PIL.ImageDraw.ImageDraw": { "textsize(REST)": "X.textbbox((0, 0), REST)[2:]" },
      },
    },
  ],
};
