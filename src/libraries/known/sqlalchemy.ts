import type { Library } from "../library";
import { sqlalchemy as setUp } from "../set-up/sql/sqlalchemy";
import { misuse, wording } from "../wordings/wording";

export const sqlalchemy: Library = {
  aliases: { sa: "sqlalchemy" },
  importable: { sqlalchemy: "create_engine" },
  wordings: [
    wording("InvalidRequestError", misuse("missing-model"), {
      "failed to locate a name":
        "import sqlalchemy.orm as orm, sqlalchemy as sa\nclass A(orm.declarative_base()):\n  __tablename__ = 'a'; id = sa.Column(sa.Integer, primary_key=True); b = orm.relationship('B')\nA()",
    }),
  ],
  setUp,
  releases: [{ when: "in SQLAlchemy 2", members: { "sqlalchemy.Engine": { execute: "X.connect().exec_driver_sql" } } }],
};
