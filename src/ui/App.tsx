import { useDragging } from "./editor/drop-and-paste";
import { Dialogs } from "./shell/Dialogs";
import { Footer } from "./shell/Footer";
import { Header } from "./shell/Header";
import { Notices } from "./shell/Notices";
import { useShortcuts } from "./shell/shortcuts";
import { Workspace } from "./shell/Workspace";

export function App() {
  useShortcuts();
  const dragging = useDragging();
  return (
    <div className="app">
      <Header />
      <Notices />
      <main>
        <Workspace />
      </main>
      <Footer />
      <Dialogs />
      {dragging && (
        <div className="drop-hint">
          <p>Drop code to open it, or a data file for the snippet to read</p>
        </div>
      )}
    </div>
  );
}
