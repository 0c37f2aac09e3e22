import type { Library } from "../library";

export const sqlalchemy: Library = {
  aliases: { sa: "sqlalchemy" },
  importable: { sqlalchemy: "create_engine" },
  releases: [{ when: "in SQLAlchemy 2", members: { "sqlalchemy.Engine": { execute: "X.connect().exec_driver_sql" } } }],
};
