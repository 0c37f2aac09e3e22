import { concat, littleEndian } from "./bytes";

const decode = (base64: string) => concat(atob(base64));

// One 32 × 32 colour gradient in each format.
export const PNG = decode(
  "iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAIAAAD8GO2jAAAALklEQVR42u3NMQ0AIBDAwJIwvH8FSMUEbNd0v1Vn6t+76WsAAAAAAAAAAADgVRcI3AMOyZbmkgAAAABJRU5ErkJggg==",
);
export const JPEG = decode(
  "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDABALDA4MChAODQ4SERATGCgaGBYWGDEjJR0oOjM9PDkzODdASFxOQERXRTc4UG1RV19iZ2hnPk1xeXBkeFxlZ2P/2wBDARESEhgVGC8aGi9jQjhCY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2P/wAARCAAgACADASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAABAb/xAAWEAEBAQAAAAAAAAAAAAAAAAADAGH/xAAXAQADAQAAAAAAAAAAAAAAAAADBAUG/8QAFxEAAwEAAAAAAAAAAAAAAAAAAAIDBP/aAAwDAQACEQMRAD8AlTDJJhkkwyUYZWHqDz3DGGSTDJJhkowyUepez3CmGSjDJJhkkwyWepiM9wxhkowySYZKMMlHqXs9z//Z",
);
export const GIF = decode(
  "R0lGODdhIAAgAIEAAHzYoHyUoLg4oDg4oCwAAAAAIAAgAEAIkgAHCBxIsKCAgwgTKjxYsCHBhRATOgxAsaLFixUhAtjIsaPHjyA7OhwZseTIghhLShyAsaVLlwJCypzp8WRDlRBtGsSpUCfBADxXjnyZ0eRPokiBIkzKtCXNp1CjRvU5MKhQn1YRUhWYleHWrgK2DgC7tWhQnS95nmxq9GhTiwsHvkWqde5bqXjz6t3Lt6/fpwEBADs=",
);

/** A fiftieth of a second of a 400 Hz tone: mono, 16 bits, 8 kHz. */
export function wav(): Uint8Array {
  const samples = Array.from({ length: 160 }, (_, i) =>
    littleEndian(Math.round(8000 * Math.sin((i * Math.PI) / 10)), 2),
  ).flat();
  const format = concat([1, 0, 1, 0], littleEndian(8000, 4), littleEndian(16000, 4), [2, 0, 16, 0]);
  const chunks = concat("WAVEfmt ", littleEndian(16, 4), format, "data", littleEndian(samples.length, 4), samples);
  return concat("RIFF", littleEndian(chunks.length, 4), chunks);
}
