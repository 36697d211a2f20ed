import './second-reader.css';
import type { ReactNode } from 'react';
import { ChangesBar } from './changes-bar.tsx';
import { NameDialog } from './name-dialog.tsx';
import { useSecondReader } from './store.ts';

export default function Shown(): ReactNode {
  const { visit, arrived } = useSecondReader();
  if (arrived) return <NameDialog file={arrived} />;
  return visit && <ChangesBar key={visit.opened} visit={visit} />;
}
