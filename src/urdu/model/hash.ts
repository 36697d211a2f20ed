/** FNV-1a of as much of a stretch as the text has. Stored models depend on it. */
export function hashOf(text: string, from = 0, to = text.length): number {
  let hash = 0x811c9dc5;
  for (let index = Math.max(0, from); index < Math.min(to, text.length); index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
