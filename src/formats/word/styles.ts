import { attribute, forEachToken, localName } from '../xml/tokens.ts';

/** What a style, or formatting applied directly, says that bears on reading. */
export interface Look {
  basedOn?: string;
  /** In half-points. */
  size?: number;
  isHeading?: boolean;
  isListItem?: boolean;
  /** Set two lines in one (雙行合一) or as a subscript, as notes are. */
  isSqueezed?: boolean;
  isHidden?: boolean;
}

/** A switch is on unless its value says otherwise. */
export const isOn = (value: string | undefined): boolean => !['0', 'false', 'off'].includes(value ?? '');

/** Adds what one property element says to `look`. */
export function noteProperty(look: Look, name: string, value: (key: string) => string | undefined): void {
  if (name === 'basedOn' || name === 'pStyle' || name === 'rStyle') {
    look.basedOn = value('val');
    if (/^(?:heading\d|title|subtitle)$/i.test(look.basedOn ?? '')) look.isHeading = true;
  } else if (name === 'sz') look.size = Number(value('val')) || undefined;
  else if (name === 'vanish') look.isHidden = isOn(value('val'));
  else if (name === 'numPr') look.isListItem = true;
  else if (name === 'outlineLvl') look.isHeading = Number(value('val')) < 9;
  else if (name === 'name')
    look.isHeading = /^(?:heading|toc) \d|^(?:sub)?title$/i.test(value('val') ?? '') || undefined;
  else if (name === 'vertAlign') look.isSqueezed = value('val') === 'subscript';
  else if (name === 'eastAsianLayout') look.isSqueezed = ['1', 'true', 'on'].includes(value('combine') ?? '');
}

export const DEFAULT_SIZE = 21;
const DEEPEST_INHERITANCE = 20;

export class Styles {
  private readonly looks = new Map<string | undefined, Look>();
  private readonly defaults: Look = { size: DEFAULT_SIZE };
  private normal: Look = {};
  /** The id of the style for a top heading. */
  heading?: string;

  constructor(xml: string) {
    let look = this.defaults;
    let id: string | undefined;
    forEachToken(xml, (token) => {
      if (token.type !== 'open' && token.type !== 'empty') return;
      const name = localName(token.name);
      const value = (key: string): string | undefined => attribute(xml, token, key);
      if (name === 'name' && /^heading 1$/i.test(value('val') ?? '')) this.heading = id;
      if (name !== 'style') return noteProperty(look, name, value);
      this.looks.set((id = value('styleId')), (look = {}));
      if (value('type') === 'paragraph' && value('default') === '1') this.normal = look;
    });
  }

  /** A property of the first of `looks` that has or inherits it. */
  resolve<Key extends keyof Look>(key: Key, ...looks: Look[]): Look[Key] {
    for (const start of [...looks, this.normal]) {
      let look: Look | undefined = start;
      for (let depth = 0; look && depth < DEEPEST_INHERITANCE; depth++) {
        if (look[key] !== undefined) return look[key];
        look = look.basedOn === undefined ? undefined : this.looks.get(look.basedOn);
      }
    }
    return this.defaults[key];
  }
}
