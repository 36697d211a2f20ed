/** Something that the editor has written to stand before the text, such as a 前言 or 凡例. */
export interface FrontMatter {
  readonly heading: string;
  /** A paragraph a line. */
  readonly text: string;
}

/** What the editor says of a book as a whole, which its edition prints. */
export interface BookDetails {
  readonly title: string;
  readonly author?: string;
  readonly editor?: string;
  readonly front?: readonly FrontMatter[];
  /** For the index: each name that is listed under another, as 先主 under 劉備. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** For the index: the pinyin of each name that is not read in the usual way, as `chan yu` for 單于. */
  readonly readings?: Readonly<Record<string, string>>;
}
