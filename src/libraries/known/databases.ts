import type { Library } from "../library";
import { drivers as setUp } from "../set-up/sql/drivers";
import { misuse, wording } from "../wordings/wording";

const running = (query: string) => `sqlite3.connect(':memory:').execute('with t(a) as (select 1) ${query}')`;

/** The drivers of database servers. */
export const databases: Library = {
  modules: "psycopg2 pymysql pyodbc MySQLdb",
  // Mistakes that every database refuses.
  wordings: [
    wording("OperationalError", misuse("sql"), {
      "misuse of aggregate": running("select a from t where count(a) > 1"),
      "ambiguous column name": running("select a from t, t as u"),
    }),
  ],
  setUp,
};
