import type { Library } from "../library";

export const openpyxl: Library = {
  importable: { openpyxl: "load_workbook Workbook" },
  kinds: { workbook: { types: "str pathlib.Path", sample: "data.xlsx" } },
  parameters: [["openpyxl.load_workbook", "workbook"]],
  releases: [
    {
      when: "from openpyxl",
      members: {
        "openpyxl.worksheet.worksheet.Worksheet": {
          "get_highest_row()": "X.max_row",
          "get_highest_column()": "X.max_column",
        },
        "openpyxl.Workbook": { "get_active_sheet()": "X.active" },
      },
    },
  ],
};
