import { Group, Panel, Separator } from "react-resizable-panels";
import { SnippetPane } from "../editor/SnippetPane";
import { OutputPane } from "../output/OutputPane";
import { ResultTabs } from "../result/ResultTabs";
import { Verdict } from "../result/Verdict";
import { useStacked } from "./media";

export function Workspace() {
  if (useStacked()) {
    return (
      <div className="stacked">
        <SnippetPane />
        <Verdict />
        <OutputPane />
        <ResultTabs />
      </div>
    );
  }
  return (
    <Group>
      <Panel defaultSize="46%" minSize={280}>
        <Group orientation="vertical">
          <Panel defaultSize="55%" minSize={100}>
            <SnippetPane />
          </Panel>
          <Separator className="separator" aria-label="Resize the output" />
          <Panel minSize={80}>
            <OutputPane />
          </Panel>
        </Group>
      </Panel>
      <Separator className="separator" aria-label="Resize the columns" />
      <Panel minSize={360}>
        <div className="pane">
          <Verdict />
          <ResultTabs />
        </div>
      </Panel>
    </Group>
  );
}
