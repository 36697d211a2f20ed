import './second-reader.css';
import type { ReactNode } from 'react';
import { ChangesBar } from './changes-bar.tsx';
import { DetailsList } from './details-list.tsx';
import { NameDialog } from './name-dialog.tsx';
import { useSecondReader } from './store.ts';

export default function Shown(): ReactNode {
  const { visit, arrived } = useSecondReader();
  if (arrived) return <NameDialog file={arrived} />;
  return (
    visit && (
      <DetailsList key={visit.opened} visit={visit}>
        <ChangesBar visit={visit} />
      </DetailsList>
    )
  );
}
