import { WELCOME } from "./welcome";

export interface Example {
  title: string;
  /** What to look for. */
  note: string;
  code: string;
  /** Packages that it imports. */
  needs?: string[];
  /** The tab to open on, if not the timeline. */
  tab?: "stepper";
}

export const GALLERY: Record<string, Example[]> = {
  "Missing pieces": [
    {
      title: "A table of scores",
      note: "Two imports, a JSON file with the right keys, and a number.",
      code: WELCOME,
    },
    {
      title: "A shopping basket",
      note: "Each name gets a value that fits the way it is used.",
      code: `total = sum(prices) + delivery_cost
for name in sorted(names):
    print(name.title(), "pays", round(total / len(names), 2))
`,
    },
    {
      title: "Someone else's helpers",
      note: "A module, a function and an object that you never got to see.",
      code: `from billing import fetch_invoice

invoice = fetch_invoice(invoice_id)
print(invoice.customer.upper(), "owes", invoice.amount + 5)
send_reminder(invoice)
`,
    },
    {
      title: "The middle of a method",
      note: "A fragment with `self` and `return` gets a function around it.",
      code: `if amount > self.balance:
    raise ValueError("not enough money")
self.balance -= amount
print("Took out", amount, "and left", self.balance)
return self.balance
`,
    },
  ],
  "Data and the outside world": [
    {
      title: "Sales by region",
      note: "A CSV file is made with the columns that pandas reads.",
      needs: ["pandas", "matplotlib"],
      code: `sales = pd.read_csv("sales.csv")
totals = sales.groupby("region")[["amount"]].sum().round()
totals
totals.plot.bar(rot=0)

big = sales[sales["amount"] > threshold]
if big.empty:
    print("No big sales")
`,
    },
    {
      title: "Ask the user",
      note: "Answers are typed for `input()`. Change them in the Input tab.",
      code: `name = input("Your name: ")
age = int(input("Your age: "))
print(f"{name} turns 100 in {100 - age} years")
`,
    },
    {
      title: "Call a web service",
      note: "Nothing leaves the browser: the reply is made up to fit.",
      code: `with urllib.request.urlopen("https://example.com/weather") as reply:
    weather = json.load(reply)
print(weather["city"], weather["temperature"] + 273)
`,
    },
    {
      title: "A package from the index",
      note: "It starts as a stand-in. Press “Try the real package” under the verdict.",
      code: `$ pip install pyfiglet

import pyfiglet

print(pyfiglet.figlet_format("Hello"))
`,
    },
  ],
  "Web apps and databases": [
    {
      title: "A Django query",
      note: "Real Django, on rows that the filter keeps and drops. Output shows the SQL.",
      needs: ["django"],
      code: `class Book(models.Model):
    title = models.CharField(max_length=80)
    pages = models.IntegerField()

for book in Book.objects.filter(pages__gt=300).order_by("-pages"):
    print(book.title, book.pages)
`,
    },
    {
      title: "Someone else's database",
      note: "The query runs on SQLite, with a table made from its own words.",
      code: `import psycopg2

cursor = psycopg2.connect(dbname="shop").cursor()
cursor.execute("SELECT city, SUM(amount) FROM orders GROUP BY city")
for city, amount in cursor.fetchall():
    print(city, amount)
`,
    },
    {
      title: "A Flask app",
      note: "Each route is sent a request. Change one in the Requests tab.",
      needs: ["flask"],
      code: `app = Flask(__name__)

@app.route("/hello/<name>")
def hello(name):
    return f"Hello, {name}!"

@app.post("/orders")
def order():
    item = request.get_json()
    return {"total": item["price"] * item["quantity"]}, 201

app.run()
`,
    },
  ],
  "Drawings and windows": [
    {
      title: "A turtle's flower",
      note: "The turtle really draws. Watch it in Line by line.",
      code: `import turtle

pen = turtle.Turtle("turtle")
pen.color("purple", "plum")
for petal in range(8):
    pen.begin_fill()
    for side in range(2):
        pen.circle(120, 60)
        pen.left(120)
    pen.end_fill()
    pen.left(45)
print("Back at", round(pen.xcor()), round(pen.ycor()))
turtle.done()
`,
    },
    {
      title: "A window that forgets its box",
      note: "Widgets behave as they do at home, so `grid()` returns None.",
      code: `import tkinter as tk

root = tk.Tk()
root.title("Greeter")
tk.Label(root, text="Your name").grid(row=0, column=0, padx=8, pady=8)
box = tk.Entry(root).grid(row=0, column=1, padx=8)
box.insert(0, "Ada")
print("Hello,", box.get())
root.mainloop()
`,
    },
  ],
  "Messy pastes": [
    {
      title: "A console session",
      note: "Prompts are removed, and the author's output is shown beside ours.",
      code: `>>> words = "to be or not to be".split()
>>> Counter(words).most_common(2)
[('to', 2), ('be', 2)]
>>> len(set(words))
4
`,
    },
    {
      title: "Python 2",
      note: "Old syntax is brought up to date, and `xrange` is supplied.",
      code: `for n in xrange(1, 4):
    print "%d squared is %d" % (n, n * n)
`,
    },
    {
      title: "From a chat",
      note: "Prose is set aside; curly quotes and a lost colon are mended.",
      code: `Try this, it worked for me:

\`\`\`python
for fruit in [“pear”, “plum”]
    print(fruit.upper())
\`\`\`
`,
    },
  ],
  "Real bugs": [
    {
      title: "Sorting returns nothing",
      note: "The code's own mistake is reported, never papered over.",
      code: `names = ["Grace", "Ada", "Linus"]
names = names.sort()
print(names[0])
`,
    },
    {
      title: "A slip of the finger",
      note: "A name one letter from a real one is a bug. You can carry on past it.",
      code: `message = "Hello"
print(mesage)
print(len(message), "letters")
`,
    },
  ],
  "Line by line": [
    {
      title: "Two names, one list",
      note: "`b = a` shares a list, and a slice copies it. Then a grid whose rows are all one row.",
      tab: "stepper",
      code: `a = [1, 2]
b = a
c = a[:]
b.append(3)
print(a, c)

grid = [[0] * 3] * 2
grid[0][0] = 5
print(grid)
`,
    },
    {
      title: "Reversing a linked list",
      note: "Watch each arrow turn round.",
      tab: "stepper",
      code: `class Node:
    def __init__(self, value, next):
        self.value, self.next = value, next

def reverse(cur):
    prev = None
    while cur:
        after = cur.next
        cur.next = prev
        prev, cur = cur, after
    return prev

head = Node("a", Node("b", Node("c", None)))
head = reverse(head)
print(head.value)
`,
    },
    {
      title: "A tree of calls",
      note: "Each call of `fib` has its own `n`, and hands a value back up.",
      tab: "stepper",
      code: `def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)

print(fib(5))
`,
    },
  ],
  "Where it stops": [
    {
      title: "An endless loop",
      note: "It is stopped after five seconds, with its line and its output.",
      code: `countdown = 5
print("Counting down in twos")
while countdown != 0:
    countdown -= 2
`,
    },
    {
      title: "A value nobody could guess",
      note: "No made-up password fits. That is our gap, not a bug in the code.",
      code: `digest = hashlib.sha256(password.encode()).hexdigest()
assert digest.startswith("5e884898da28")
print("Welcome back")
`,
    },
    {
      title: "Not Python at all",
      note: "We say what it looks like instead.",
      code: `SELECT region, SUM(amount)
FROM sales
GROUP BY region;
`,
    },
  ],
};
