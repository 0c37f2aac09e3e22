import { createRoot } from "react-dom/client";
import { App } from "./App";
import { start } from "./start";
import "./styles/index.css";

// First, so that Python's files are on their way while the page is drawn.
start();
const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
