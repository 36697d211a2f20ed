export { glossaryOf, restoreGlossary, startGlossary } from './glossary.ts';
export { ReferencesButton, LearningStatus } from './references-button.tsx';
