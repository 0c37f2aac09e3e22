// biome-ignore-all assist/source/organizeImports: modules run in the order of these lines, and Python starts first.
import { oncePythonIsUnderWay } from "./start-python";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { takeDropsAndPastes } from "./editor/drop-and-paste";
import { start } from "./start";
import "./styles/index.css";

takeDropsAndPastes();
void oncePythonIsUnderWay().then(() => {
  start();
  const root = document.getElementById("root");
  if (root) createRoot(root).render(<App />);
});
