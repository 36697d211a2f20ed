import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FONT_FOLDER, type FontReader } from '../../formats/glyphs/rare-font.ts';
import { SHIPPED_MODELS } from './engine.ts';

/** The font lies beside the models. */
export const readShippedFont: FontReader = (name) => readFile(join(SHIPPED_MODELS, '..', FONT_FOLDER, name));
