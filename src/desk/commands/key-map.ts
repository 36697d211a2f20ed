/** The parts of a `KeyboardEvent` that say which key was pressed. */
export interface Keystroke {
  readonly key: string;
  readonly code: string;
  readonly shiftKey?: boolean;
  readonly altKey?: boolean;
  readonly ctrlKey?: boolean;
  readonly metaKey?: boolean;
}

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
  Digit8: '8*',
  Digit9: '9(',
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
export function keyName({ key, code, shiftKey = false }: Keystroke): string {
  if (/^[ -~]$/.test(key)) return key;
  const isNamed = /^[A-Z]\w+$/.test(key) && !['Process', 'Unidentified', 'Dead'].includes(key);
  if (isNamed) return key;
  return (
    MARK_KEYS[key] ??
    US_LAYOUT[code]?.[Number(shiftKey)] ??
    (/^Key[A-Z]$/.test(code) ? code[3].toLowerCase() : code)
  );
}

/** Which way the lines run. */
export type Flow = 'ltr' | 'rtl' | 'columns';

/** The arrows along the line step through it, and those across it go from doubt to doubt. */
const ARROWS: Record<Flow, Readonly<Record<string, string>>> = {
  ltr: { ArrowRight: 'Onward', ArrowLeft: 'Back', ArrowDown: 'Below', ArrowUp: 'Above' },
  rtl: { ArrowLeft: 'Onward', ArrowRight: 'Back', ArrowDown: 'Below', ArrowUp: 'Above' },
  columns: { ArrowDown: 'Onward', ArrowUp: 'Back', ArrowLeft: 'Below', ArrowRight: 'Above' },
};

/** A keystroke as the table of commands writes it, such as `]`, `Shift+Onward` or `Mod+z`. */
export function chordOf(keystroke: Keystroke, flow: Flow): string {
  const { shiftKey, altKey, ctrlKey, metaKey } = keystroke;
  // AltGr, which some layouts need for [ ] and \, is reported as Ctrl and Alt together.
  const held = (ctrlKey || metaKey) && !altKey;
  const name = keyName(keystroke).replace(' ', 'Space');
  if (name.length === 1 && !held) return name;
  const isShifted = shiftKey && (name.length > 1 || /[a-z]/i.test(name));
  const key = name.length === 1 ? name.toLowerCase() : altKey ? name : (ARROWS[flow][name] ?? name);
  return `${held ? 'Mod+' : altKey ? 'Alt+' : ''}${isShifted ? 'Shift+' : ''}${key}`;
}
