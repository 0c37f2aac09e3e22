const RESERVED = new Set(
  `False None True and as assert async await break class continue def del elif else except finally for from global if
  import in is lambda nonlocal not or pass raise return try while with yield __debug__`.split(/\s+/),
);

/** Whether the text can be written as a name, and still mean itself: Python normalises the names that it reads. */
export const isIdentifier = (text: string): boolean =>
  /^[\p{XID_Start}_]\p{XID_Continue}*$/u.test(text) && !RESERVED.has(text) && text === text.normalize("NFKC");
