import { testRule } from "../testing";
import { createResource } from "./create-resource";

testRule(
  createResource,
  [
    {
      code: "import json, os\nfor name in os.listdir('logs'):\n    print(json.load(open('logs/' + name))['city'])",
      prints: "Oslo\nOslo\n",
    },
    {
      code: "import csv\nfor row in csv.DictReader(open('people.csv')):\n    print(row['name'], int(row['age']))",
      prints: "Grace 36\nAda 21\nLinus 54\n",
    },
    { code: "for line in open('/srv/pairs.txt'):\n    key, value = line.strip().split('=')\n    int(value)" },
    { code: "import os\nprint(sorted(os.listdir('shots')))", prints: "['first.txt', 'second.txt']\n" },
    { code: "open('out/report.txt', 'w').write('x')" },
    { code: "import pickle\nprint(pickle.load(open('state.pkl', 'rb'))['city'])", prints: "Oslo\n" },
    { code: "import zipfile\nprint(zipfile.ZipFile('all.zip').testzip())", prints: "None\n" },
    { code: "import tarfile\nprint(tarfile.open('all.tar.gz').getnames())", prints: "['notes.txt']\n" },
    { code: "import wave\nprint(wave.open('tone.wav').getframerate())", prints: "8000\n" },
    {
      code: "import xml.etree.ElementTree as ET\nfor book in ET.parse('books.xml').getroot().findall('book'):\n    print(book.get('id'))",
      prints: "1\n1\n",
    },
    {
      code: "from PIL import Image\nprint([Image.open(n).format for n in ('a.jpg', 'b.png', 'c.gif')])",
      prints: "['JPEG', 'PNG', 'GIF']\n",
      needs: ["PIL"],
    },
    { code: "import numpy as np\nprint(np.load('m.npy')[1, 2])", prints: "8.0\n", needs: ["numpy"] },
    {
      code: "import pandas as pd\nprint(pd.read_excel('staff.xlsx', sheet_name='Staff')['name'][0])",
      prints: "Grace\n",
      needs: ["pandas", "openpyxl"],
    },
    {
      code: "import yaml\nprint(yaml.safe_load(open('app.yml'))['server']['port'])",
      prints: "8080\n",
      needs: ["yaml"],
    },
  ],
  [["open('new.txt', 'w').write('x')\nprint(open('new.txt').read())", "runs"]],
);
