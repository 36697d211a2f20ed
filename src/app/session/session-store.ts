// What the session is given as its store.
import { MOST_CHARACTERS } from '../../chinese/learning/limits.ts';
import { jobOf } from '../../desk/content/content.ts';
import type { Summary } from '../../documents/document.ts';
import { bookWith, juanSummaries, openBook, sharedBy } from './books.ts';
import { documentStore } from './documents.ts';
import { engine, useEngineStatus } from './engine.ts';
import type { KeptLearning, SessionStore } from './parts.ts';
import { keepStance } from './stance.ts';
import { cachePredictions, storage } from './storage.ts';

const ignore = (): undefined => undefined;

/** Names the weights that something was learnt for. */
const modelRevision = (): string => MODEL_REVISIONS.lzh + (useEngineStatus.getState().quick ? ' quick' : '');

/** What is learnt from a juan is its book's. */
const learnerOf = (id: string): string => bookWith(id)?.id ?? id;

/** What has been learnt for a document that need not be open. */
export async function readLearning(id: string): Promise<KeptLearning | undefined> {
  const kept = await storage
    .use((database) => database.readLearnt<KeptLearning & { revision: string }>(learnerOf(id)))
    .catch(ignore);
  return kept?.revision === modelRevision() ? kept : undefined;
}

const readIn = ({ read = 0, length }: Summary): number => Math.round(read * length);

/** The book's other juan of which some has been read, the nearest first. */
async function otherJuan(): Promise<Summary[]> {
  const all = openBook() ? await juanSummaries() : [];
  const here = all.findIndex(({ id }) => id === documentStore.opened.id);
  const distance = (summary: Summary): number => Math.abs(all.indexOf(summary) - here);
  return all
    .filter((summary, index) => index !== here && summary.read)
    .sort((a, b) => distance(a) - distance(b));
}

export const sessionStore: SessionStore = {
  openId: () => documentStore.opened.id,
  save: (content, position) => documentStore.change({ ...content, position }),
  keepStance: (stance) => keepStance(documentStore.opened.id, stance),
  cache: (analysis) => cachePredictions(documentStore.opened, analysis),
  // The store names a document as open only once the desk has taken it.
  readLearning: () => Promise.resolve().then(() => readLearning(documentStore.opened.id)),
  writeLearning(learning) {
    const [id, kept] = [
      learnerOf(documentStore.opened.id),
      learning && { ...learning, revision: modelRevision() },
    ];
    storage.use((database) => database.writeLearnt(id, kept)).catch(ignore);
  },
  readElsewhere: async () => (await otherJuan()).reduce((sum, summary) => sum + readIn(summary), 0),
  async textsElsewhere() {
    const texts: string[] = [];
    let room = MOST_CHARACTERS;
    for (const summary of await otherJuan()) {
      if (room <= 0) break;
      room -= readIn(summary);
      const { content } = await documentStore.read(summary.id);
      const job = jobOf(content, { book: sharedBy(openBook()) });
      if (!content.withoutLearning)
        texts.unshift(await engine.punctuatedText(job, content.style.marks === 'judou'));
    }
    return texts;
  },
};
