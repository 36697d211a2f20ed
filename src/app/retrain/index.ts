export { RetrainButton } from './retrain-button.tsx';
