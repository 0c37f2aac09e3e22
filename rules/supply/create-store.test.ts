import { testRule } from "../testing";
import { createStore } from "./create-store";

testRule(
  createStore,
  [
    {
      code: "import configparser\nc = configparser.ConfigParser()\nc.read('app.ini')\nprint(c.getint('web', 'port'), c['db']['user'])",
      prints: "8080 grace\n",
    },
    {
      code: `import sqlite3
print(sqlite3.connect("shop.db").execute("SELECT name FROM goods WHERE name = ?", ("kettle",)).fetchall())`,
      prints: "[('kettle',)]\n",
    },
  ],
  [["import sqlite3\nsqlite3.connect(':memory:').execute('SELECT a FROM nowhere')", "bug"]],
);
