import { chooseFileToOpen } from "../editor/open-file";
import { Menu, MenuItem } from "../parts/Menu";
import { ExportMenu } from "../share/ExportMenu";
import { useApp } from "../store";
import { EMBEDDED } from "./media";
import { MODIFIER } from "./shortcuts";
import { chooseDark, useDark } from "./theme";

function RunButton() {
  const running = useApp((state) => state.phase === "running");
  const { run, stop } = useApp.getState();
  return (
    <button type="button" className="button primary run" onClick={running ? stop : run}>
      {running ? "Stop" : "Run"}
      {!running && <kbd>{MODIFIER}Enter</kbd>}
    </button>
  );
}

function MoreMenu() {
  const dark = useDark();
  const { openDialog } = useApp.getState();
  return (
    <Menu label="More">
      <MenuItem onSelect={chooseFileToOpen} hint={`${MODIFIER}O`}>
        Open a file…
      </MenuItem>
      <MenuItem onSelect={() => openDialog("history")}>Past sessions</MenuItem>
      <MenuItem onSelect={() => openDialog("rules")}>Rules</MenuItem>
      <MenuItem onSelect={() => openDialog("assistant")}>Assistant…</MenuItem>
      <MenuItem onSelect={() => openDialog("help")}>Help and keys</MenuItem>
      <MenuItem onSelect={() => chooseDark(!dark)}>{dark ? "Light theme" : "Dark theme"}</MenuItem>
    </Menu>
  );
}

export function Header() {
  const hasResult = useApp((state) => state.result !== null && state.phase !== "running");
  const { openDialog } = useApp.getState();
  return (
    <header className="header">
      <h1>
        under<span>study</span>
      </h1>
      <p className="tagline">Paste Python. Watch it run.</p>
      <nav aria-label="Main">
        {EMBEDDED ? (
          <a className="button" href={location.pathname + location.hash} target="_blank" rel="noreferrer">
            Open in Understudy
          </a>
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
            <button type="button" className="button" disabled={!hasResult} onClick={() => openDialog("share")}>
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
