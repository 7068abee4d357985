import { useEffect, useEffectEvent, useState } from 'react';
import { droppedSource, type Source } from './sources.ts';

/** Takes files that are dropped anywhere on the page. Returns whether some are being held over it. */
export function useDrop(onSource: ((source: Source) => void) | undefined): boolean {
  const [over, setOver] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    setOver(event.type === 'dragover' && onSource !== undefined);
    const source = event.type === 'drop' && onSource && droppedSource(event.dataTransfer);
    if (source) onSource(source);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return over;
}
