// In a template, `$` is the object, `$1` is the first argument, `$*` is all of them and `$+` all but the first.
// With `$1` or `$*`, or with a closing bracket at its end, it replaces the whole call; otherwise only the attribute.

export type Templates = Record<string, string>;

export const renamed = (names: Templates): Templates =>
  Object.fromEntries(Object.entries(names).map(([old, now]) => [old, `$.${now}`]));

export const each = (names: string, template: (name: string) => string): Templates =>
  Object.fromEntries(names.split(" ").map((name) => [name, template(name)]));
