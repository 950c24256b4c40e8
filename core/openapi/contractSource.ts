export interface OverlaySource {
  file: string;
  /** Whether its actions may match nothing. */
  optional: boolean;
}

/** A contract's root file, and the overlays that are applied to it in order. */
export interface ContractSource {
  file: string;
  overlays: OverlaySource[];
}
