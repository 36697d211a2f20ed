// The apparatus in TEI, by parallel segmentation. The base text is a witness like the others.
import { escapeAttribute, escapeXml } from '../../xml/entities.ts';
import type { EditionBlock, Inline } from '../edition.ts';
import type { Typesetting } from '../typesetting.ts';
import type { EditorNote, Lemma } from './apparatus.ts';
import { signsIn } from './signs.ts';

/** Whether a lemma ends at an inline, or somewhere within it. */
export const holdsEnd = (inline: Inline, lemma: Lemma): boolean =>
  inline.type === 'sign'
    ? inline.role === 'closes' && inline.lemma === lemma
    : 'content' in inline && inline.content.some((each) => holdsEnd(each, lemma));

export class TeiApparatus {
  /** The id of each witness that is cited, by its siglum. */
  private readonly witnesses = new Map<string, string>();
  private readonly base: string;
  private readonly hasLemmas: boolean;
  /** The id of the last `app` of each lemma that has been begun. */
  private readonly begun = new Map<Lemma, string>();
  private count = 0;

  /** `header` is one that is kept from the source, and whose ids are taken. */
  constructor(
    blocks: readonly EditionBlock[],
    private readonly baseName: string,
    private readonly place: Typesetting['editorNotes'],
    private readonly header = '',
  ) {
    const lemmas = signsIn(blocks).flatMap((sign) => (sign.role === 'opens' ? sign.lemma : []));
    this.hasLemmas = lemmas.length > 0;
    this.base = this.freeId('base');
    for (const { siglum } of lemmas.flatMap(({ variants }) => variants))
      if (!this.witnesses.has(siglum))
        this.witnesses.set(siglum, this.freeId(`wit${this.witnesses.size + 1}`));
  }

  private freeId(id: string): string {
    return new RegExp(`xml:id\\s*=\\s*["']${id}["']`).test(this.header) ? this.freeId(`${id}_`) : id;
  }

  /** A header with the list of witnesses. `prefix` is that of its namespace. */
  declaredIn(header: string, prefix: string): string {
    if (!this.hasLemmas) return header;
    const element = (name: string, content: string, attributes = ''): string =>
      `<${prefix}${name}${attributes}>${content}</${prefix}${name}>`;
    const witnesses = [[this.baseName, this.base], ...this.witnesses].map(([siglum, id]) =>
      element('witness', escapeXml(siglum), ` xml:id="${id}"`),
    );
    const list = element('sourceDesc', element('listWit', witnesses.join('')));
    const method = element('variantEncoding', '', ' method="parallel-segmentation" location="internal"');
    const encoding = header.includes('variantEncoding') ? '' : `\n${element('encodingDesc', method)}`;
    // A description of the source may have a `fileDesc` of its own, which ends before the file's does.
    const end = `</${prefix}fileDesc>`;
    const at = header.lastIndexOf(end);
    return at < 0
      ? header
      : `${header.slice(0, at)}${list}\n${end}${encoding}${header.slice(at + end.length)}`;
  }

  hasBegun(lemma: Lemma): boolean {
    return this.begun.has(lemma);
  }

  /** A lemma that crosses the edge of a paragraph or a name comes in parts. The first has the other readings, whole. */
  app(lemma: Lemma, content: string, editor: string): string {
    const { emendation, variants } = lemma;
    const [agreeing, others] = [emendation ? [] : [this.base], new Map<string, string[]>()];
    if (emendation) others.set(emendation.was, [this.base]);
    for (const { siglum, reads, verdict } of variants) {
      const id = this.witnesses.get(siglum) ?? '';
      if (verdict === 'adopted' && emendation) agreeing.push(id);
      else others.set(reads, [...(others.get(reads) ?? []), id]);
    }
    const wit = (ids: readonly string[]): string =>
      ids.length > 0 ? ` wit="${ids.map((id) => `#${id}`).join(' ')}"` : '';
    const [previous, id] = [this.begun.get(lemma), this.freeId(`app${++this.count}`)];
    this.begun.set(lemma, id);
    const readings = Array.from(
      others,
      ([reads, ids]) => `<rdg${wit(ids)}>${previous ? '' : escapeXml(reads)}</rdg>`,
    );
    const lem = `<lem${wit(agreeing)}${emendation ? ` resp="#${editor}"` : ''}>${content}</lem>`;
    return `<app xml:id="${id}"${previous ? ` prev="#${previous}"` : ''}>${lem}${readings.join('')}</app>`;
  }

  note({ number, lines }: EditorNote, editor: string): string {
    const attributes = `type="editorial" place="${this.place}" n="${escapeAttribute(number)}" resp="#${editor}"`;
    return `<note ${attributes}>${lines.map(escapeXml).join('<lb/>')}</note>`;
  }
}
