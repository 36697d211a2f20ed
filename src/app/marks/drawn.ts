import type { Span } from '../../text/span.ts';

export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(' ');
export const percentOf = (confidence: number): string => `${Math.round(100 * confidence)}%`;

export interface Styled {
  readonly className: string;
  /** The confidence, as a percentage. */
  readonly percent?: string;
  /** For the heat map: the chance that this is right as shown. */
  readonly sureness?: string;
  /** The character that a code stands for. */
  readonly reads?: string;
}

/** Something drawn between two characters. */
export interface DrawnMark extends Styled {
  readonly offset: number;
  /** Empty for a sign that is no part of the result. */
  readonly text: string;
  /** What a finding would put here. */
  readonly proposal?: string;
}

/** A style for some of the source's own characters. */
export interface Tint extends Span, Styled {}

/** The attributes of the element that shows a mark or a tint. */
export function attributesOf({
  className,
  percent,
  sureness,
  reads,
  proposal,
}: Styled & Pick<DrawnMark, 'proposal'>): Record<string, string> {
  return {
    class: className,
    ...(percent && { title: percent }),
    ...(sureness && { 'data-sureness': sureness }),
    ...(reads && { 'data-reads': reads }),
    ...(proposal && { 'data-proposal': proposal }),
  };
}

export function styledElement(mark: Omit<DrawnMark, 'offset'>): HTMLElement {
  const element = document.createElement('span');
  for (const [name, value] of Object.entries(attributesOf(mark))) element.setAttribute(name, value);
  element.textContent = mark.text;
  return element;
}
