export { table, within, words } from "../python/table";
