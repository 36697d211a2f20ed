/** The parts of a `KeyboardEvent` that say which key was pressed. */
export type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/** What a key types on a US keyboard, without and with Shift. */
const US_LAYOUT: Readonly<Record<string, string>> = {
  Comma: ',<',
  Period: '.>',
  Backslash: '\\|',
  Semicolon: ';:',
  Slash: '/?',
  Quote: `'"`,
  BracketLeft: '[{',
  BracketRight: ']}',
  Minus: '-_',
  Equal: '=+',
  Digit0: '0)',
  Digit1: '1!',
  Digit2: '2@',
  Digit3: '3#',
  Digit4: '4$',
  Space: '  ',
};

/** A mark typed by any keyboard stands for itself, wherever its key is. */
const MARK_KEYS: Readonly<Record<string, string>> = {
  '，': ',',
  '،': ',',
  '。': '.',
  '۔': '.',
  '、': '\\',
  '；': ';',
  '؛': ';',
  '：': ':',
  '？': '?',
  '؟': '?',
  '！': '!',
};

/**
 * The name under which a keystroke is bound. A Latin layout is taken at its word. Any other, and an input method
 * that reports only `Process`, goes by where the key is.
 */
export function keyName({ key, code, shiftKey }: Keystroke): string {
  if (/^[ -~]$/.test(key)) return key;
  const isNamed = /^[A-Z]\w+$/.test(key) && !['Process', 'Unidentified', 'Dead'].includes(key);
  if (isNamed) return key;
  return (
    MARK_KEYS[key] ??
    US_LAYOUT[code]?.[Number(shiftKey)] ??
    (/^Key[A-Z]$/.test(code) ? code[3].toLowerCase() : code)
  );
}

/** The marks that can be set in each language, by the key that sets them. */
export const MARKS_BY_KEY = {
  lzh: { ',': '，', '.': '。', '\\': '、', ';': '；', ':': '：', '?': '？', '!': '！' },
  ur: { '.': '۔', '?': '؟', '!': '!', ',': '،', ';': '؛' },
} as const;

/** How the key held for a command is written on this machine. */
export const MODIFIER = /Mac|iP/.test(globalThis.navigator?.platform ?? '') ? '⌘' : 'Ctrl+';
