// The one definition of each kind of decision. Its type, and what a backup may hold, both follow from its schema.
// Equality, packing and moving go over whatever fields it has.
import * as z from 'zod/mini';
import type { EditMap } from './change.ts';
import { FINDING_KINDS } from './finding.ts';
import {
  followEmended,
  followFinding,
  followGap,
  followLine,
  followName,
  followNoted,
  followSentence,
} from './following-edits.ts';
import type { Point } from './lists.ts';
import { NAME_KINDS, SPAN_KINDS } from './mark.ts';
import { HEADING_LEVELS, STRUCTURES } from './passage.ts';
import type { Span } from './span.ts';

interface Kind<Shape extends z.core.$ZodShape> {
  readonly schema: z.ZodMiniObject<Shape>;
  /** Two decisions of a kind that stand in one place are on different matters only if this differs. */
  matter?(decision: z.infer<z.ZodMiniObject<Shape>>): string;
  /** Where it stands after edits to `source`, if it does not simply move with its characters. */
  follow?(
    decision: z.infer<z.ZodMiniObject<Shape>>,
    edits: EditMap,
    source: string,
  ): Point | Span | undefined;
}

const kind = <Shape extends z.core.$ZodShape>(
  shape: Shape,
  traits: Omit<Kind<Shape>, 'schema'> = {},
): Kind<Shape> => ({ schema: z.object(shape), ...traits });

const offset = z.int().check(z.gte(0));
const span = { from: offset, to: offset };

export const DECISION_KINDS = {
  /**
   * A ruling on the gap at `offset` (as in `Gap`): this mark, or with `null` no break.
   * On an Urdu mark of the source it says whether the sentence ends there.
   */
  gap: kind(
    {
      type: z.literal('gap'),
      offset,
      mark: z.nullable(z.string()),
      /** How many of the added quotations that close here hold the mark: 1 for 。」, 0 for 」。. */
      inside: z.optional(offset),
      /** What was shown before the person first ruled here. Decisions stored before version 3 do not say. */
      proposed: z.optional(z.nullable(z.string())),
    },
    { follow: followGap },
  ),

  /** A ruling that a span is, or is not, a quotation, a title or a name. */
  pair: kind(
    {
      type: z.literal('pair'),
      ...span,
      kind: z.enum(SPAN_KINDS),
      present: z.boolean(),
      /** What a name is the name of. Left out, it is the model's guess. */
      nameKind: z.optional(z.enum(NAME_KINDS)),
      /** Whether just such a span was shown before the person first ruled on it. */
      proposed: z.optional(z.boolean()),
    },
    {
      matter: ({ kind }) => kind,
      follow: (pair, edits, source) =>
        pair.kind === 'name' ? followName(pair, edits, source) : edits.span(pair),
    },
  ),

  /** A ruling on what a stretch of text is, whatever its format guessed. No two overlap. */
  structure: kind(
    {
      type: z.literal('structure'),
      ...span,
      kind: z.enum(STRUCTURES),
      /** Of a heading, from 1 for a juan's title. Left out, it is guessed. */
      level: z.optional(z.literal(HEADING_LEVELS)),
    },
    { follow: followLine },
  ),

  /** A ruling that a paragraph does, or does not, end with the character before `offset` and its marks. */
  paragraph: kind({
    type: z.literal('paragraph'),
    offset,
    present: z.boolean(),
    /** Whether the model had ended a paragraph there. */
    proposed: z.optional(z.boolean()),
  }),

  /** A finding that a person has turned down. */
  dismissal: kind(
    { type: z.literal('dismissal'), ...span, kind: z.enum(FINDING_KINDS) },
    {
      matter: ({ kind }) => kind,
      follow: followFinding,
    },
  ),

  /** A sentence that a person has read and found right. It has the marks that are ruled or written there, and no others. */
  confirmation: kind({ type: z.literal('confirmation'), ...span }, { follow: followSentence }),

  /** A sentence one of whose readings a person has adopted. It has the breaks that are ruled there, and no others. */
  reading: kind({ type: z.literal('reading'), ...span }, { follow: followSentence }),
  /**
   * Words that stand in place of the base text's, and that are none for a deletion. The desk holds the emended words,
   * so that they can be marked and named like any others, and the base text is given back by `baseEdits`.
   */
  emendation: kind(
    {
      type: z.literal('emendation'),
      ...span,
      /** What the base text reads. */
      was: z.string(),
      /** The base text's source, if it has markup or codes here. */
      written: z.optional(z.string()),
      /** The id of the note that was drafted for it. */
      note: z.optional(z.string()),
    },
    { follow: followEmended },
  ),
  /** What was done about a witness's reading of a span. One that was adopted has an emendation on the same span. */
  variant: kind(
    {
      type: z.literal('variant'),
      ...span,
      siglum: z.string(),
      reads: z.string(),
      verdict: z.enum(['adopted', 'noted', 'ignored']),
      note: z.optional(z.string()),
    },
    { matter: ({ siglum }) => siglum, follow: followEmended },
  ),
  /** A person's own prose about a span. It is no part of the text, and outlasts the words that it was on. */
  note: kind(
    {
      type: z.literal('note'),
      ...span,
      id: z.string(),
      text: z.string(),
      /** Its words as they were drafted, if they were. */
      draft: z.optional(z.string()),
    },
    {
      matter: ({ id }) => id,
      // A mere draft is nobody's work, and is untrue once its emendation has gone.
      follow: (note, edits, source) =>
        note.text === note.draft ? followEmended(note, edits, source) : followNoted(note, edits, source),
    },
  ),
};

/** The kind of a decision, with its traits typed for any. */
export const kindOf = ({ type }: { readonly type: keyof typeof DECISION_KINDS }): Kind<z.core.$ZodShape> =>
  DECISION_KINDS[type];
