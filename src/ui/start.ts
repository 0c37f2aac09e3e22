import { getService } from "./service";
import { useApp } from "./store";
import { WELCOME } from "./teach/welcome";

export async function start(): Promise<void> {
  useApp.getState().load(WELCOME);
  const service = await getService();
  service.watch((status) => useApp.setState({ status }));
}
