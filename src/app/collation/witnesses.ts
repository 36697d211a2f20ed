// Adding, naming and removing witnesses, for a document or for every juan of its book.
import type { CollatedJuan } from '../../chinese/collation/variants/apparatus.ts';
import type { Copy } from '../../chinese/collation/variants/types.ts';
import { witnessesOf } from '../../desk/collation/places.ts';
import { renameWitness } from '../../desk/collation/verdicts.ts';
import type { Witness } from '../../desk/content/witness.ts';
import type { Desk } from '../../desk/state.ts';
import type { Transaction } from '../../desk/transaction.ts';
import type { SuppliedText } from '../../text/references.ts';
import { fileFor } from '../export/file-name.ts';
import { inFileWorker } from '../file-worker/index.ts';
import { openBook } from '../session/books.ts';
import { useDocuments } from '../session/documents.ts';
import { engine } from '../session/engine.ts';
import { changeJuan } from '../session/juan.ts';
import type { Juan } from '../session/shelf.ts';
import { shelf } from '../session/store.ts';
import { download } from '../ui/download.ts';
import { baseCopyOf, collateDesk } from './variants.ts';

/** What scholars call the editions that Kanripo abbreviates. */
const KNOWN_EDITIONS: Readonly<Record<string, string>> = { WYG: '四庫本', SBCK: '叢刊本' };
const STEMS = '甲乙丙丁戊己庚辛壬癸';

function siglumFor([first]: readonly Copy[], taken: readonly string[]): string {
  const edition = /^#\+PROPERTY: BASEEDITION (\w+)|<pb:\w+?_(\w+?)_/m.exec(first.source)?.slice(1).join('');
  const names = [KNOWN_EDITIONS[edition ?? ''] ?? [], [...STEMS].map((stem) => `${stem}本`)].flat();
  return names.find((name) => !taken.includes(name)) ?? String(taken.length + 1);
}

async function changeAll(
  change: (desk: Desk, index: number) => Transaction | Promise<Transaction>,
  all?: Juan[],
): Promise<boolean> {
  const changes: [Juan, Transaction][] = [];
  for (const [index, juan] of (all ?? (await shelf.all())).entries())
    changes.push([juan, await change(juan.desk, index)]);
  return changeJuan(changes);
}

/** The marks that a witness can lend, if it has any. */
async function marksOf({ siglum, copies }: Witness): Promise<SuppliedText | undefined> {
  const texts = copies.map(({ source, format, reading }) =>
    engine.punctuatedText({ source, reading: { ...reading, format } }, false),
  );
  const text = (await Promise.all(texts)).join('');
  return text ? { name: siglum, text } : undefined;
}

/**
 * Gives each juan its share of a witness, and tells what share of the text that has. The first that is punctuated lends
 * its marks too. `marked` is a stored document's text with the marks that were confirmed in it.
 */
export async function addWitness(
  copies: readonly Copy[],
  marked?: string,
): Promise<{ siglum: string; covered: number }> {
  const all = await shelf.all();
  const { shares, covered } = await inFileWorker((files) =>
    files.shareOut(
      all.map(({ desk }) => baseCopyOf(desk)),
      copies,
    ),
  );
  const siglum = siglumFor(
    copies,
    all.flatMap(({ desk }) => witnessesOf(desk.content).map((each) => each.siglum)),
  );
  if (covered === 0) return { siglum, covered };
  await changeAll(async ({ content }, index) => {
    const witness = { siglum, copies: shares[index] };
    const lent = marked && shares[index].length > 0 ? { name: siglum, text: marked } : undefined;
    const like = content.like ?? lent ?? (await marksOf(witness));
    return { options: { witnesses: [...witnessesOf(content), witness], like } };
  }, all);
  return { siglum, covered };
}

/** Its emendations and their notes stay, since they are the scholar's work. */
export const removeWitness = (siglum: string): Promise<boolean> =>
  changeAll(({ content }) => ({
    options: {
      witnesses: witnessesOf(content).filter((each) => each.siglum !== siglum),
      like: content.like?.name === siglum ? undefined : content.like,
    },
  }));

export const nameWitness = (siglum: string, name: string): Promise<boolean> =>
  changeAll((desk) => renameWitness(desk, siglum, name));

/** Borrows the marks of this witness, or of none. Tells whether it had any. */
export async function borrowMarks(siglum: string | undefined): Promise<boolean> {
  let hasMarks = false;
  await changeAll(async ({ content }) => {
    const witnesses = witnessesOf(content);
    const lender = witnesses.find((each) => each.siglum === siglum);
    const like = lender && (await marksOf(lender));
    hasMarks ||= like !== undefined;
    return { options: { witnesses, like: like ?? (lender && content.like) } };
  });
  return hasMarks;
}

export async function downloadVariants(): Promise<void> {
  const name = openBook()?.title ?? useDocuments.getState().title;
  const juan: CollatedJuan[] = [];
  for await (const { title, desk } of shelf.browse())
    juan.push({ name: title, base: baseCopyOf(desk), witnesses: (await collateDesk(desk)).witnesses });
  const table = await inFileWorker((files) => files.apparatus(juan));
  download(
    new Blob([table], { type: 'text/csv' }),
    fileFor(name, undefined).name.replace(/\.txt$/, '.variants.csv'),
  );
}
