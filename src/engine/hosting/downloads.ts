import type { Manifest, Model } from '../../network/manifest.ts';
import type { Language } from '../../text/language.ts';
import { readFiles, type ModelStore } from './model-reader.ts';

export interface Download {
  readonly language: Language;
  readonly loaded: number;
  readonly total: number;
  /** It is of a later stage, so marks are to be had without it. */
  readonly background: boolean;
}

/** Reads the files of models, and tells how far that has got. */
export class Downloads {
  private readonly underWay = new Map<Manifest, Download>();

  /** `tell` is called as files arrive, and with `undefined` once none is on its way. */
  constructor(
    private readonly store: ModelStore,
    private readonly tell?: (download: Download | undefined) => void,
  ) {}

  async filesOf(language: Language, stage: Manifest, background: boolean): Promise<Model['files']> {
    try {
      return await readFiles(this.store, language, Object.entries(stage.files), (loaded, total) => {
        this.underWay.set(stage, { language, loaded, total, background });
        this.announce();
      });
    } finally {
      if (this.underWay.delete(stage)) this.announce();
    }
  }

  /** Of two downloads, the one that somebody is waiting for is told. */
  private announce(): void {
    const all = [...this.underWay.values()];
    this.tell?.(all.find(({ background }) => !background) ?? all[0]);
  }
}
