import { useEffect } from 'react';
import { IDLE_TIMEOUT } from '../config.ts';
import { signOut } from './session.ts';

/** Counter terminals are shared, so one that is left alone signs itself out. */
export function useIdleSignOut() {
  useEffect(() => {
    let idleTimer: number | undefined;
    const restart = () => {
      window.clearTimeout(idleTimer);
      idleTimer = window.setTimeout(() => void signOut(), IDLE_TIMEOUT);
    };
    restart();
    window.addEventListener('pointerdown', restart);
    return () => {
      window.clearTimeout(idleTimer);
      window.removeEventListener('pointerdown', restart);
    };
  }, []);
}
