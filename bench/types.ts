/** What each part of the benchmark is given. */
export interface Bench {
  workDir: string;
  /** A copy of this portal and its build. */
  portal: { dir: string; build: string };
  /** The route of the guide with the largest source. */
  guide: string;
  contractFile: string;
  /** A contract whose reference is split into pages. */
  largeFile?: string;
  /** A folder of the real contracts that manual/benchmark.md lists. */
  contractsDir?: string;
  /** The folder of a Node.js 22 or later. */
  node22?: string;
  runs: number;
}
