const MODIFIER = /Mac|iP/.test(globalThis.navigator?.platform ?? '') ? '⌘' : 'Ctrl+';

const LABELS: Readonly<Record<string, string>> = {
  'Mod+': MODIFIER,
  Back: '←',
  Onward: '→',
  Above: '↑',
  Below: '↓',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

/** A key of the table of commands, as it is written on this machine. */
export const keyLabel = (key: string): string =>
  key.replace(/Mod\+|[A-Za-z]+/g, (part) => LABELS[part] ?? (part.length === 1 ? part.toUpperCase() : part));

/** The same, short enough for a button. */
export const shortKeyLabel = (key: string): string =>
  keyLabel(key)
    .replace('Delete', 'Del')
    .replace('Shift+Enter', '⇧↵')
    .replace(/(?<=.)Enter/, '↵');
