// What a scholar says once for all places: that two characters are only forms, or what a code stands for. It is a step
// of undo in the open juan, and the book follows that.
import type { FormPair } from '../../desk/content/witness.ts';
import type { Desk } from '../../desk/state.ts';
import type { CharacterTable } from '../../formats/read/characters/codes.ts';
import { changeBook, openBook } from '../session/books.ts';
import { configure, session, useDesk } from '../session/store.ts';

export const formsOf = ({ content }: Desk): readonly FormPair[] => (openBook() ?? content).forms ?? [];

const without = (forms: readonly FormPair[] = [], gone: readonly FormPair[] = []): FormPair[] =>
  forms.filter((pair) => !gone.some((each) => each.join() === pair.join()));

function changeBookForms(gained: readonly FormPair[], lost: readonly FormPair[]): void {
  const book = openBook();
  if (book && gained.length + lost.length > 0)
    void changeBook(book.id, ({ forms }) => ({
      forms: [...without(forms, [...gained, ...lost]), ...gained],
    }));
}

export function setForms(pair: FormPair, areForms: boolean): void {
  const [gained, lost] = areForms ? [[pair], []] : [[], [pair]];
  configure({ forms: [...without(session.state.content.forms, [pair]), ...gained] });
  changeBookForms(gained, lost);
}

export function fillCode(code: string, character: string): void {
  const { reading } = session.state.content;
  configure({ reading: { ...reading, characters: { ...reading.characters, [code]: character } } });
  changeBookCodes({ [code]: character }, []);
}

function changeBookCodes(filled: CharacterTable, emptied: readonly string[]): void {
  const book = openBook();
  if (!book || Object.keys(filled).length + emptied.length === 0) return;
  const kept = (table: CharacterTable = {}) =>
    Object.entries(table).filter(([code]) => !emptied.includes(code));
  void changeBook(book.id, ({ characters }) => ({
    characters: { ...Object.fromEntries(kept(characters)), ...filled },
  }));
}

/** Carries Undo and Redo of these over to the book. Gives the way to stop. */
export const keepBookInStep = (): (() => void) =>
  useDesk.subscribe((now, before) => {
    if (now.opened !== before.opened || now.content === before.content) return;
    const [forms, earlier] = [now.content.forms, before.content.forms];
    changeBookForms(without(forms, earlier), without(earlier, forms));
    const [table = {}, old = {}] = [now.content.reading.characters, before.content.reading.characters];
    changeBookCodes(
      Object.fromEntries(Object.entries(table).filter(([code, reads]) => old[code] !== reads)),
      Object.keys(old).filter((code) => !Object.hasOwn(table, code)),
    );
  });
