/**
 * The key in lower case. On a layout with another alphabet, it is the Latin letter that an English
 * layout has in that place.
 */
export function keyOf({ key, code }: KeyboardEvent): string {
  const isOwn = /^[a-z]$/i.test(key) || !code.startsWith("Key");
  return (isOwn ? key : code.replace(/^Key/, "")).toLowerCase();
}
