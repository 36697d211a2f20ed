import type { Change } from './changes.ts';

export const AUTHORS = { model: 'Caesura', person: 'Editor' };
const REVISION_ID =
  /(<(?:\w+:)?(?:ins|del|moveTo|moveFrom|docPr|\w+Change)\s(?:[^<>]*?\s)?(?:\w+:)?id=["'])[^"']*/g;

/** Writes tracked changes, and keeps the numbers of all a file's revisions unique. */
export class Revisions {
  private nextId = 1;
  readonly date = new Date().toISOString().replace(/\.\d+/, '');

  /** `parts` are the file's XML parts, which number their revisions, comments and bookmarks in one series. */
  constructor(
    parts: Iterable<string>,
    readonly isTracking: boolean,
  ) {
    for (const xml of parts) {
      for (const [, id] of xml.matchAll(/[:\s]id=["'](\d{1,9})["']/g))
        this.nextId = Math.max(this.nextId, Number(id) + 1);
    }
  }

  newId(): number {
    return this.nextId++;
  }

  /** `content` as inserted, deleted or the former style. `w` is the part's namespace prefix. */
  track(w: string, name: 'ins' | 'del' | 'pPrChange', author: Change['author'], content: string): string {
    if (!this.isTracking) return content;
    const tag = `${w}${name} ${w}id="${this.newId()}" ${w}author="${AUTHORS[author]}" ${w}date="${this.date}"`;
    return content === '' ? `<${tag}/>` : `<${tag}>${content}</${w}${name}>`;
  }

  /** Markup that is written a second time, with new numbers for the revisions in it. */
  copy(xml: string): string {
    return xml.includes('id=')
      ? xml.replace(REVISION_ID, (_, start: string) => start + String(this.newId()))
      : xml;
  }
}
