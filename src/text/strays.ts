// Things from the world of computers that turn up in prose. Each is one unit, with no mark or fix inside it.

/** A tag of HTML or XML, or a comment, on one line. */
export const TAG = String.raw`</?[A-Za-z][\w:.\-]{0,40}(?:[ \t]+[\w:.\-]{1,40}(?:=(?:"[^"<>\r\n]{0,500}"|'[^'<>\r\n]{0,500}'|[^\s"'<>]{1,200}))?){0,20}[ \t]?/?>|<!--[^\r\n]{0,500}?-->`;

const DOMAINS = 'com|org|net|edu|gov|info|biz|int|io|tv|pk|in|uk|co|us';
const EXTENSIONS = 'pdf|docx?|xlsx?|pptx?|txt|md|csv|json|xml|html?|jpe?g|png|gif|svg|mp[34]|zip|epub|inp';
/** A word of any script in an address, as in /wiki/論語. It follows a separator, unlike the text after the address. */
const PATH_WORD = String.raw`(?<=[/=#_:,+\-])(?:[^\P{L}A-Za-z]\p{M}?){1,40}`;
const PATH_END = String.raw`[\w/=]|${PATH_WORD}|\([^\s()]{1,60}\)`;
const PATH = String.raw`(?:${PATH_END}|[\-.~:?#@!$&+%,;])*(?:${PATH_END})`;

const ADDRESSES = [
  String.raw`(?:(?:https?|ftp|file)://|www\.)${PATH}`,
  String.raw`\w[\w.+\-]{0,63}@[\w\-]+(?:\.[\w\-]+)+`,
  String.raw`\w[\w\-]{0,63}(?:\.[\w\-]{1,63}){0,5}\.(?:${DOMAINS})\b(?:\.[a-z]{2}\b)?(?:/${PATH})?`,
];

const FILE_NAMES = [
  String.raw`[A-Za-z]:\\(?:[^\s\\]{1,60}\\){0,20}[\w.\-]{0,60}\w`,
  String.raw`(?:\.{0,2}/)?\w[\w\-/]{0,63}(?:\.[\w\-]{1,63}){0,5}\.[a-z][a-z\d]{1,4}\b`,
  // Chinese has no space to show where the name begins.
  String.raw`(?:[\p{Script=Han}\w\-]{1,8}|(?<![\p{L}\p{M}])[^\P{L}\p{Script=Han}](?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}_\-]){0,40})\.(?:${EXTENSIONS})\b`,
  String.raw`(?<!\S)\*?\.(?:[a-z][\w.\-]{0,40}\w|NET\b)`,
];

const PLACEHOLDERS = [
  String.raw`%(?:\d{1,2}\$|\(\w{1,40}\))?[\-+0#]?\d{0,2}(?:\.\d{1,2})?l{0,2}[sdifx@](?![A-Za-z])`,
  String.raw`\{\{[^{}\r\n]{1,80}\}\}|[$%#]?\{(?:\w[\w.:,!#%<>\- ]{0,60})?\}`,
  String.raw`&(?:[A-Za-z]{2,10}|#\d{1,7}|#x[\dA-Fa-f]{1,6});`,
];

/** For a pattern with the `u` flag. It has no groups of its own. */
export const STRAY = [TAG, ...ADDRESSES, ...FILE_NAMES, ...PLACEHOLDERS].join('|');

/** Every stray has one of these. Most texts have none, and are spared the search. */
export const MAY_HOLD_STRAY = /[<%{&@\\]|\.\w|:\/\//;
