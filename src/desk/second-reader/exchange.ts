// What a document remembers of the files that have passed between its owner and its second readers.
import type { DecidedText } from '../content/content.ts';

/** One person's reading of what they were sent. Two people may have one name. */
export interface Reader {
  readonly id: string;
  readonly name: string;
}

/** A text as one side saved it for the other. */
export interface Version extends DecidedText {
  /** One more than that of the last version which its author had gone through. */
  readonly round: number;
  /** By its author's clock. */
  readonly saved: number;
}

/** Details, an entry at a time, by field and name. */
export type Entries = Readonly<Record<string, string | undefined>>;

/** What a book, or a document by itself, remembers of the other side's details. */
export interface DetailsKnown {
  /** On a reader's copy: as they first came. */
  readonly received?: Entries;
  /** Each `value` of theirs that was accepted or refused, and the value of ours that they had set it `against`. */
  readonly judged?: readonly {
    readonly reader: string;
    readonly key: string;
    readonly value: string;
    readonly against?: string;
  }[];
}

export interface Exchange {
  readonly details?: DetailsKnown;
  /** On a reader's copy: the id of the sender's document, and who reads it. */
  readonly copy?: { readonly of: string; readonly reader: Reader };
  /** For each reader, the other side's last version that has been gone through to its end. */
  readonly seen?: readonly { readonly reader: Reader; readonly version: Version }[];
  /** What has been refused, of files that have not been gone through to their end. */
  readonly refused?: readonly string[];
}

export const seenWith = (exchange: Exchange | undefined, reader: Reader | undefined): Version | undefined =>
  exchange?.seen?.find((each) => each.reader.id === reader?.id)?.version;

/** The later of the two versions that both sides know: theirs that we have gone through, and ours that they have. */
export const commonVersion = (theirs?: Version, ours?: Version): Version | undefined =>
  theirs && ours && ours.round > theirs.round ? ours : (theirs ?? ours);
