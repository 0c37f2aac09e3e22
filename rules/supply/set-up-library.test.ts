import { expect, test } from "vitest";
import { NO_PINS } from "../../src/engine/result";
import { needsModules } from "../../src/sandbox/testing";
import { completed, testRule } from "../testing";
import { setUpLibrary } from "./set-up-library";

const PLANT = `class Plant(models.Model):
    name = models.CharField(max_length=30)
    height = models.IntegerField()
`;

testRule(
  setUpLibrary,
  [
    {
      code: `${PLANT}print([plant.height for plant in Plant.objects.filter(height__lt=50)], Plant.objects.count())`,
      prints: "[45, 40] 3\n",
      needs: ["django"],
    },
    {
      code: `${PLANT}Plant.objects.create(name="fern", height=4)\nprint(Plant.objects.count())`,
      prints: "1\n",
      needs: ["django"],
    },
    {
      code: 'from .models import Loan\nprint(Loan.objects.get(member__city="Rome").member.city)',
      prints: "Rome\n",
      supplies: "member = models.ForeignKey(",
      needs: ["django"],
    },
    {
      code: "poll = Poll.objects.newest()\nprint(poll.title, Poll.objects.get(pk=1).option_set.filter(votes__gt=0).count())",
      prints: "Dune 2\n",
      needs: ["django"],
    },
    {
      code: '@app.post("/pets", response_model=Pet)\nasync def add(pet: Pet):\n    return {"name": pet.name.upper()}',
      prints: 'POST /pets -> 200\n{"name":"GRACE"}\n',
      needs: ["fastapi"],
    },
    {
      code: "print([one.age for one in session.query(Member).filter(Member.age >= 60)])",
      prints: "[66, 72]\n",
      needs: ["sqlalchemy"],
    },
    {
      code: `import pymysql
with pymysql.connect(host="db").cursor() as cursor:
    cursor.execute("SELECT city FROM shops WHERE city = %s", ("O'Fallon",))
    print(cursor.fetchall())`,
      prints: `[("O'Fallon",)]\n`,
    },
    {
      code: 'cursor.execute("SELECT year FROM films WHERE year < 2000")\nprint(cursor.fetchall())',
      prints: "[(1998,), (1996,)]\n",
    },
    {
      code: "from dataclasses import dataclass\n@dataclass\nclass Box:\n    width: int\n    tags: list[str]\nprint(Box(**data))",
      prints: "Box(width=8, tags=['pear'])\n",
    },
  ],
  [
    ["print(models.fit(rows))", "runs"],
    ["import sqlite3\nprint(sqlite3.connect(':memory:').execute('SELECT nothing FROM sqlite_master'))", "bug"],
  ],
);

test.for([
  ["django", `${PLANT}Plant.objects.filter(tall=True)`, "bug", "FieldError"],
  ["django", "print(Shelf.objects.filter(row=1).label)", "bug", "AttributeError"],
  ["django", `${PLANT}Plant.objects.get(name=str(7 * 6))`, "stuck", "DoesNotExist"],
  [
    "sqlalchemy",
    "session.query(Member.age).filter(func.max(Member.age) > 1).group_by(Member.age).all()",
    "bug",
    "OperationalError",
  ],
  [
    "sqlite3",
    "import psycopg2\npsycopg2.connect().cursor().execute('SELECT age::text FROM members')",
    "stuck",
    "OperationalError",
  ],
])("with %s, %j is %s", async ([module = "", code = "", verdict, type], context) => {
  if (module !== "sqlite3") await needsModules(context, module);
  expect(await completed(code)).toMatchObject({ verdict, error: { type } });
});

const APP = `@app.route("/double/<int:n>")
def double(n):
    return {"twice": n * 2, "unit": request.args["unit"]}

@app.route("/broken")
def broken():
    return "size " + len([])

@app.route("/greet", methods=["POST"])
def greet():
    return render_template("greet.html", name=request.form["name"])
`;

test("each route gets its reply, though one has a bug", async (context) => {
  await needsModules(context, "flask");
  const { verdict, error, requests } = await completed(APP, { display: true });
  expect([verdict, error?.span?.line]).toEqual(["bug", 7]);
  expect(requests).toMatchObject([
    { method: "GET", path: "/double/3?unit=unit+1", reply: { status: 200, body: '{"twice":6,"unit":"unit 1"}\n' } },
    { path: "/broken", reply: undefined, problem: expect.stringContaining("TypeError") },
    { method: "POST", body: "name=Grace", reply: { body: expect.stringContaining("name: Grace") } },
  ]);
});

test("the user's request is sent as text", async (context) => {
  await needsModules(context, "flask");
  const requests = [{ method: "GET" as const, path: '/double/5?unit=");print("x', body: "" }];
  const result = await completed(APP, { display: true, pins: { ...NO_PINS, requests } });
  expect(JSON.parse(result.requests?.[0]?.reply?.body ?? "")).toEqual({ twice: 10, unit: '");print("x' });
});

test("a Django view is called with a user, and its SQL is shown with the rows", async (context) => {
  await needsModules(context, "django");
  const code = `def mine(request):
    count = Task.objects.filter(owner=request.user).count()
    return JsonResponse({"count": count})`;
  const { requests, run } = await completed(code, { display: true });
  expect(requests).toMatchObject([{ path: "/mine/", reply: { status: 200, body: '{"count": 2}' } }]);
  expect(run?.output).toContainEqual(
    expect.objectContaining({ kind: "query", line: 2, sql: expect.stringContaining('FROM "app_task"'), rows: [["2"]] }),
  );
});

test("a post's models, views and urls form an app", async (context) => {
  await needsModules(context, "django");
  const post = `# models.py
from django.db import models
${PLANT}
# views.py
from django.http import HttpResponse
from .models import Plant
def detail(request, pk):
    return HttpResponse(Plant.objects.get(pk=pk).height)

# urls.py
from django.urls import path
from . import views
urlpatterns = [path("plants/<int:pk>/", views.detail)]
`;
  expect((await completed(post)).run?.stdout).toBe("GET /plants/1/ -> 200\n6\n");
});

test("a FastAPI route gets a body that fits its model", async (context) => {
  await needsModules(context, "fastapi");
  const code = `class Order(BaseModel):
    quantity: int = Field(gt=10)

@app.post("/orders/{shop_id}")
async def order(shop_id: int, order: Order):
    return [shop_id, order.quantity]`;
  expect((await completed(code)).run?.stdout).toBe("POST /orders/1 -> 200\n[1,11]\n");
});

test("a field that Django's own User lacks is no bug, where the paste does not say which User it means", async (context) => {
  await needsModules(context, "django");
  const query = "print(User.objects.filter(shoe_size=9))";
  expect((await completed(`from django.db.models import Q\n${query}`)).verdict).toBe("stuck");
  expect((await completed(`from django.contrib.auth.models import User\n${query}`)).verdict).toBe("bug");
});
