import { testRule } from "../testing";
import { cannedReply } from "./canned-reply";

testRule(
  cannedReply,
  [
    {
      code: `import asyncio, httpx
async def main():
    async with httpx.AsyncClient() as client:
        print((await client.get("https://example.com")).json()["user"]["name"])
asyncio.run(main())
print(httpx.get("https://example.com").status_code)`,
      prints: "Grace\n200\n",
      needs: ["httpx"],
    },
    { code: "import requests\nrequests.request('GET', sites)\nrequests.post(url=target)", needs: ["requests"] },
    {
      code: "import requests\nfor user in requests.get('https://example.com/u').json()['users']:\n    print(user['name'])",
      prints: "Grace\nAda\nLinus\n",
      supplies: "A made-up reply",
      needs: ["requests"],
    },
    {
      code: "import requests, bs4\npage = bs4.BeautifulSoup(requests.get('https://example.com').text, 'html.parser')\nprint(page.find('a', class_='next')['href'])",
      prints: "https://example.com/page\n",
      needs: ["requests", "bs4"],
    },
  ],
  [["from urllib.parse import urlparse\nprint(urlparse('https://example.com').scheme)", "runs"]],
);
