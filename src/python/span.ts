/** A range of text. Lines count from 1; columns count UTF-16 units from 0, and the end is exclusive. */
export interface Span {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}
