import { BaseSequencer, type TestSpecification } from "vitest/node";

/** These end Python's worker, and with it every package that it has imported. */
const ENDS_THE_WORKER = [
  "src/sandbox/limits.test.ts",
  "src/sandbox/writes.test.ts",
  "src/service/engine-client.test.ts",
];

/** All test files share one Python. With those first, pandas and the like are imported only once. */
export class TestOrder extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isEarly = ({ moduleId }: TestSpecification) => ENDS_THE_WORKER.some((path) => moduleId.endsWith(path));
    const sorted = await super.sort(files);
    return [...sorted.filter(isEarly), ...sorted.filter((file) => !isEarly(file))];
  }
}
