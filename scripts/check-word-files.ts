// Opens each kind of Word file that Caesura writes in LibreOffice, and checks what it finds there.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pageNumbersIn, PERSONS, SAMPLE_DETAILS, sampleParts } from '../src/formats/testing/sample-book.ts';
import { exportBook, exportFile, openFile, type Marked, type Output } from '../src/formats/index.ts';
import { markByRule } from '../src/formats/testing/stand-in.ts';
import { wordReport } from '../src/formats/testing/word-report.ts';

const NOTHING = { breaks: [], declined: [], pairs: [], findings: [] };
const chinese = await openFile('a.docx', wordReport('lzh'));
const urdu = await openFile('a.docx', wordReport('ur'));

const first = chinese.source.slice(0, chinese.source.indexOf('# 物產'));
const moved = chinese.source
  .replace(first, '')
  .replace('[^1]: ', `${first}新增一段\n[^1]: `)
  .replace('| 安平\n| 三百\n', '');
const swapped = chinese.source.replace(/\[\^(\d)\](?!:)/g, (_, id: string) => `[^${3 - Number(id)}]`);
const edited = (source: string): Marked => ({
  source,
  language: 'lzh',
  reading: chinese.reading,
  segmentation: NOTHING,
});
const retyped = urdu.source.replace('حکومت', 'وزارت BRT');
const at = retyped.indexOf('۔');
const commented: Marked = {
  source: retyped,
  language: 'ur',
  reading: urdu.reading,
  segmentation: {
    ...NOTHING,
    findings: [{ kind: 'wrong-terminator', from: at, to: at + 1, replacement: '؟', confidence: 0.8 }],
  },
};
const book = markByRule('學而時習之不亦說乎', { format: 'plain' });

/** Each file, and what LibreOffice must find in it. Its text is given with ⟦ ⟧ around a footnote. */
const CASES: Record<string, [Output, Marked, typeof chinese.file, RegExp[]]> = {
  plain: [
    'docx',
    edited(moved),
    chinese.file,
    [/不事華靡。⟦\d據採訪冊。⟧.*<h>山川志.*松柏。⟦\d見舊志卷二。⟧.*<p>新增一段/],
  ],
  tracked: [
    'docx-tracked',
    edited(moved),
    chinese.file,
    [/<insertion>Editor/, /<deletion>Editor/, /婚喪.*松柏。⟦\d見舊志卷二。⟧.*<p>新增一段/],
  ],
  notes: ['docx', edited(swapped), chinese.file, [/松柏。⟦\d據採訪冊。⟧.*華靡。⟦\d見舊志卷二。⟧/]],
  comments: ['docx-tracked', commented, urdu.file, [/<annotation>Caesura/, /<deletion>Editor/, /وزارت BRT/]],
  new: ['docx-tracked', book, { name: 'a.txt' }, [/<insertion>Caesura/, /學而時習之，/]],
  edition: ['docx', { ...book, isClean: true }, { name: 'a.txt' }, [/學而時習之，不亦說乎/]],
};

function outlineOf(flatOdt: string): string {
  return flatOdt
    .slice(flatOdt.indexOf('<office:body>'))
    .replace(/>\s*\n\s*</g, '><')
    .replace(/<text:note [^>]*>(.*?)<\/text:note>/g, (_, note: string) => `⟦${note.replace(/<[^>]*>/g, '')}⟧`)
    .replace(/<(?:\w+:(h|p|insertion|deletion|annotation)[\s>])?(?:(?<=>)|[^>]*>)/g, (_, name?: string) =>
      name ? `<${name}>` : '',
    );
}

// Given a folder, it leaves the files there to be looked at.
const kept = process.argv.at(2);
const folder = kept ?? mkdtempSync(join(tmpdir(), 'caesura-word-'));
try {
  for (const [name, [output, marked, file]] of Object.entries(CASES))
    writeFileSync(join(folder, `${name}.docx`), (await exportFile(output, marked, file)).bytes);
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile')).href}`;
  const files = Object.keys(CASES).map((name) => `${name}.docx`);
  execFileSync('soffice', [profile, '--headless', '--convert-to', 'fodt', ...files], {
    cwd: folder,
    timeout: 300_000,
  });
  for (const [name, [, , , patterns]] of Object.entries(CASES)) {
    const outline = outlineOf(readFileSync(join(folder, `${name}.fodt`), 'utf8'));
    for (const pattern of patterns)
      assert.match(outline, pattern, `${name}.docx lacks ${pattern}: ${outline}`);
  }
  for (const trim of ['a4', '32k'] as const) {
    const { bytes } = await exportBook('docx', SAMPLE_DETAILS, sampleParts(), { trim, index: 'strokes' });
    writeFileSync(join(folder, `${trim}.docx`), bytes);
    execFileSync('soffice', [profile, '--headless', '--convert-to', 'pdf', `${trim}.docx`], {
      cwd: folder,
      timeout: 300_000,
    });
    const text = execFileSync('pdftotext', ['-raw', `${trim}.pdf`, '-'], { cwd: folder, encoding: 'utf8' });
    const { given, found } = pageNumbersIn(text.split('\f'));
    assert.ok(Object.keys(given).length > PERSONS.length, `The book at ${trim} has no contents.`);
    assert.deepEqual(given, found, `The book at ${trim} gives wrong page numbers.`);
  }
  console.log(
    `LibreOffice read all ${files.length} Word files rightly, and a book's page numbers are right.`,
  );
} finally {
  if (kept === undefined) rmSync(folder, { recursive: true });
}
