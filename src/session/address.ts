/** Whether the fragment is meant as a session, whole or not. */
export function isLink(fragment: string): boolean {
  return /^#?u\d/.test(fragment);
}

/** The fragment of a link to a session, when the text is just such a link, from any host. */
export function linkIn(text: string): string | undefined {
  return /^<?https?:\/\/[^\s#]+(#u\d+\.\S*)$/.exec(text.trim())?.[1];
}
