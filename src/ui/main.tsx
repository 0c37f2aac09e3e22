import { createRoot } from "react-dom/client";
import { App } from "./App";
import { start } from "./start";
import "./styles/index.css";

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
start();
