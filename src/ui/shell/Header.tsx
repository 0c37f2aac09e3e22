import { lazy } from "react";
import { chooseFileToOpen } from "../editor/open-file";
import { Boundary } from "../parts/Boundary";
import { Menu, MenuItem } from "../parts/Menu";
import { ExportMenu } from "../share/ExportMenu";
import { useApp } from "../store";
import { run, stop } from "../store/run";
import { openDialog } from "../store/view";
import { EMBEDDED } from "./media";
import { MODIFIER } from "./shortcuts";
import { chooseDark, useDark } from "./theme";

const OpenInFull = lazy(() => import("../share/OpenInFull"));

function RunButton() {
  const running = useApp((state) => state.phase === "running");
  // The second click of a double click lands on a button that has changed its meaning.
  const press = ({ detail }: React.MouseEvent) => detail > 1 || (running ? stop() : run());
  return (
    <button type="button" className="button primary run" onClick={press}>
      {running ? "Stop" : "Run"}
      {!running && <kbd>{MODIFIER}Enter</kbd>}
    </button>
  );
}

function MoreMenu() {
  const dark = useDark();
  return (
    <Menu label="More">
      <MenuItem onSelect={chooseFileToOpen} hint={`${MODIFIER}O`}>
        Open a file…
      </MenuItem>
      <MenuItem onSelect={() => openDialog("history")}>Past sessions</MenuItem>
      <MenuItem onSelect={() => openDialog("exercise")}>Set an exercise…</MenuItem>
      <MenuItem onSelect={() => openDialog("rules")}>Rules</MenuItem>
      <MenuItem onSelect={() => openDialog("assistant")}>Assistant…</MenuItem>
      <MenuItem onSelect={() => openDialog("help")}>Help and keys</MenuItem>
      <MenuItem onSelect={() => chooseDark(!dark)}>{dark ? "Light theme" : "Dark theme"}</MenuItem>
    </Menu>
  );
}

export function Header() {
  const blank = useApp((state) => state.doc.text.trim() === "" && !state.doc.exercise);
  const hasResult = useApp((state) => state.result !== null && state.phase !== "running");
  return (
    <header className="header">
      <h1>
        under<span>study</span>
      </h1>
      <p className="tagline">Paste Python. Watch it run.</p>
      <nav aria-label="Main">
        {EMBEDDED ? (
          <Boundary>
            <OpenInFull />
          </Boundary>
        ) : (
          <button type="button" className="button" onClick={() => openDialog("gallery")}>
            Examples
          </button>
        )}
        <button type="button" className="button" disabled={!hasResult} onClick={() => openDialog("present")}>
          Present
        </button>
        {!EMBEDDED && (
          <>
            <ExportMenu />
            <button type="button" className="button" disabled={blank} onClick={() => openDialog("share")}>
              Share
            </button>
            <MoreMenu />
          </>
        )}
      </nav>
      <RunButton />
    </header>
  );
}
