import type { Tree } from '@lezer/common';
import { parser, Strikethrough, Table, TaskList, type MarkdownConfig } from '@lezer/markdown';
import { firstIndex, type Span } from '../../../text/span.ts';

/** YAML or TOML. Its first line has a key, which tells it from text between two rules. */
export const FRONT_MATTER =
  /^(---|\+\+\+)[ \t]*[\r\n](?=(?:\s|#.*[\r\n]){0,20}[^\s:=][^\r\n:=]{0,80}[:=])[^]*?[\r\n](?:\1|\.\.\.)[ \t]*(?=[\r\n]|$)/;

/** What site generators and note-takers add: wiki links, mathematics, template tags, callouts and fences. */
const ADDITION =
  /^(?:!?\[\[[^[\]\n]+\]\]|\$\$[^$]+\$\$|\$(?=\S)[ -#%-~]+\$|\{\{[^{}]+\}\}|\{%[^{}]+%\}|\{[#.:][^{}\n]+\}|\[![A-Za-z]+\]|:::.*)/;
const LONGEST_ADDITION = 1000;
/** The parser is quadratic in a paragraph's markup, so one of this length ends at its next line end. */
const LONGEST_PARAGRAPH = 20_000;

const ADDITIONS: MarkdownConfig = {
  defineNodes: ['Addition'],
  parseBlock: [
    { name: 'Overlong', endLeaf: (_context, _line, leaf) => leaf.content.length > LONGEST_PARAGRAPH },
  ],
  parseInline: [
    {
      name: 'Addition',
      before: 'Link',
      parse(context, next, from) {
        if (!'![${:'.includes(String.fromCharCode(next))) return -1;
        const match = ADDITION.exec(context.slice(from, from + LONGEST_ADDITION));
        return match ? context.addElement(context.elt('Addition', from, from + match[0].length)) : -1;
      },
    },
  ],
};

const SHORT_PARSER = parser.configure([Table, TaskList, Strikethrough, ADDITIONS]);

/** A link or a picture, with a few more within its text, and its address or its label. */
const LINK = /!?\[[^[\]]*(?:\[[^[\]]*\][^[\]]*){0,8}\](?:\([^()]*(?:\([^()]*\)[^()]*){0,8}\)|\[[^[\]]*\])?/y;

/** A phrase in emphasis, which may hold emphasis of another weight. */
const EMPHASIS =
  /(?:\*\*\*[^*]{1,1000}\*\*\*|\*\*(?:[^*]|\*[^*]{1,200}\*){1,1000}?\*\*|\*(?:[^*]|\*\*[^*]{1,200}\*\*){1,1000}?\*|~~[^~]{1,1000}~~)/y;

/**
 * At each `]`, and at each `*` that could close a phrase, the parser looks back over its whole paragraph.
 * So in an overlong line each link and each emphasised phrase is parsed alone.
 */
const PHRASES_ALONE: MarkdownConfig = {
  parseInline: [
    {
      name: 'PhraseAlone',
      before: 'Emphasis',
      parse(context, next, from) {
        const sign = String.fromCharCode(next);
        if (context.text.length <= LONGEST_PARAGRAPH || !'![]*~'.includes(sign)) return -1;
        const pattern = '*~'.includes(sign) ? EMPHASIS : LINK;
        pattern.lastIndex = from - context.offset;
        const phrase = pattern.exec(context.text)?.[0];
        if (phrase === undefined) return from + 1;
        for (const element of SHORT_PARSER.parseInline(phrase, from)) context.addElement(element);
        return from + phrase.length;
      },
    },
  ],
};

const PARSER = SHORT_PARSER.configure(PHRASES_ALONE);

/** The parser knows no CR LF, and misses a table whose rule ends in a space. */
const UNPARSED = /\r(?=\n)|[ \t](?=[ \t]{0,8}$)(?<=-:? ?\|[ \t]{1,9})/gm;

export interface MarkdownTree {
  readonly tree: Tree;
  /** Where a node stands in the source. */
  spanOf(node: Span): Span;
}

export function parseMarkdown(source: string): MarkdownTree {
  const start = FRONT_MATTER.exec(source)?.[0].length ?? 0;
  const removed: number[] = [];
  const text = source.slice(start).replace(UNPARSED, (_, index: number) => {
    removed.push(index - removed.length);
    return '';
  });
  const inSource = (offset: number): number =>
    start + offset + firstIndex(removed.length, (index) => removed[index] >= offset);
  return {
    tree: PARSER.parse(text.replaceAll('\r', '\n')),
    spanOf: ({ from, to }) => ({ from: inSource(from), to: inSource(to) }),
  };
}
