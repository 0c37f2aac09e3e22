import { testRule } from "../testing";
import { cannedCall } from "./canned-call";

testRule(
  cannedCall,
  [
    { code: "breakpoint()\nprint('on')", prints: "on\n" },
    { code: "from socket import *\ns = socket(AF_INET, SOCK_DGRAM)\ns.sendto(b'x', ('example.com', 9))" },
    { code: "import os\nprint(os.system('clear'))", prints: "0\n" },
    {
      code: "import socket\ns = socket.socket()\ns.connect(('example.com', 80))\nprint(type(s.recv(10)).__name__)",
      prints: "bytes\n",
    },
  ],
  [
    ["import subprocess\nsubprocess.launch(['ls'])", "bug"],
    ["import os\nprint(os.sep)", "runs"],
  ],
);
