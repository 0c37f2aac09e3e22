/** worker/main.ts, bundled by scripts/runtime-assets.ts. */
declare module "virtual:sandbox-worker" {
  const code: string;
  export default code;
}
