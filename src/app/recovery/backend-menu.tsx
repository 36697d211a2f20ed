import { useEffect, useState, type ReactNode } from 'react';
import type { BackendPreference } from '../../engine/worker/routing.ts';
import type { Backend } from '../../network/backend.ts';
import { detectAdapters, type Adapter, type GpuBackend } from '../../network/hardware.ts';
import { useMessages } from '../ui/translate.ts';
import { Select } from '../ui/fields.tsx';
import { PopoverButton } from '../ui/popover.tsx';
import { chooseBackend, useBackendChoice, useEngineStatus } from '../session/engine.ts';

export const BACKEND_NAMES: Record<Backend, string> = {
  webgpu: 'WebGPU',
  webgl: 'WebGL',
  wasm: 'WebAssembly',
};

function BackendChooser(): ReactNode {
  const t = useMessages();
  const preference = useBackendChoice((choice) => choice.preference);
  const [adapters, setAdapters] = useState<Record<GpuBackend, Adapter>>();
  useEffect(() => void detectAdapters().then(setAdapters), []);
  const gpus = (['webgpu', 'webgl'] as const).map((value) => ({
    value,
    label: t(`recovery.adapter.${adapters?.[value] ?? 'hardware'}`, { name: BACKEND_NAMES[value] }),
    disabled: adapters?.[value] === 'none',
  }));
  return (
    <>
      <Select<BackendPreference>
        label={t('recovery.backend')}
        value={preference}
        onChange={chooseBackend}
        options={[
          { value: 'auto', label: t('recovery.auto') },
          ...gpus,
          { value: 'wasm', label: BACKEND_NAMES.wasm },
        ]}
      />
      <p className="muted">{t('recovery.autoExplained')}</p>
    </>
  );
}

/** Names the backend in use, and opens the choice of another. */
export function BackendMenu(): ReactNode {
  const t = useMessages();
  const backend = useEngineStatus((status) => status.backend);
  const label = backend ? t('recovery.inUse', { name: BACKEND_NAMES[backend] }) : t('recovery.backend');
  return (
    <PopoverButton label={label}>
      <BackendChooser />
    </PopoverButton>
  );
}
