// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position
/** A sentence in which `backticks` mark code. */
export function Prose({ text }: { text: string }) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part));
}
