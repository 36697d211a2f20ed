const PLAIN_TEXT = 'text/plain;charset=utf-8';
const WORD = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';
export const FILE_KINDS = {
  text: { extension: '.txt', type: PLAIN_TEXT },
  sentences: { extension: '.sentences.txt', type: PLAIN_TEXT },
  json: { extension: '.json', type: 'application/json' },
  conllu: { extension: '.conllu', type: PLAIN_TEXT },
  tei: { extension: '.xml', type: 'application/xml' },
  html: { extension: '.html', type: 'text/html;charset=utf-8' },
  docx: { extension: '.docx', type: WORD },
  'docx-tracked': { extension: '.docx', type: WORD },
};
export type Output = keyof typeof FILE_KINDS;
export const OUTPUTS = Object.keys(FILE_KINDS) as readonly Output[];

export interface ExportedFile {
  readonly name: string;
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}
