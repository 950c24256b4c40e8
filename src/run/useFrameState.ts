import { useSyncExternalStore } from 'react';
import type { Frame } from '../blocks/Frame';

export const useFrameState = (frame: Frame): Frame['state'] =>
  useSyncExternalStore(frame.subscribe, () => frame.state);
