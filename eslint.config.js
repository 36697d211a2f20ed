import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** A folder may import only from the rows above its own. */
const ROWS = [
  ['text'],
  ['formats'],
  ['network'],
  ['chinese', 'urdu'],
  ['evaluation'],
  ['engine'],
  ['desk'],
  ['documents'],
  ['cli', 'app'],
];

const TENSORFLOW = { group: ['@tensorflow/*'], message: 'Only network/ and scripts/ import TensorFlow.js.' };
const REACT = { group: ['react', 'react-*', 'zustand', '@codemirror/view'], message: 'Only app/ draws.' };

const folders = (names) => ({
  regex: `^(\\.\\./)+(src/)?(${names.join('|')})/`,
  message: 'A folder imports only from the rows above it: see docs/architecture.md.',
});

const layering = ROWS.flatMap((row, index) =>
  row.map((folder) => {
    const notAbove = [...ROWS.slice(index).flat(), 'scripts'].filter((other) => other !== folder);
    const patterns = [folders(notAbove)];
    if (folder !== 'network') patterns.push(TENSORFLOW);
    if (folder !== 'app') patterns.push(REACT);
    return {
      files: [`src/${folder}/**`],
      rules: {
        'no-restricted-imports': ['error', { patterns }],
        'no-restricted-globals': folder === 'app' ? 'off' : ['error', 'document', 'window'],
      },
    };
  }),
);

export default defineConfig(
  globalIgnores(['dist', 'build', 'runs', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.strict,
  { files: ['src/app/**'], ...reactHooks.configs.flat.recommended },
  {
    files: ['{src,scripts}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  layering,
  { files: ['scripts/**'], rules: { 'no-restricted-imports': ['error', { patterns: [folders(['app'])] }] } },
);
