/** Text by path, with `/` between folders. */
export type Files = Record<string, string>;

export interface BuildOptions {
  readonly sourceMaps?: boolean;
}

export interface Bundler {
  readonly name: string;
  /**
   * Bundles, splits and minifies a program, which may use JSX, TypeScript and the installed packages.
   *
   * The entry is the module script of `index.html`, else `main.*` or `index.*`, else the first file; its exports are
   * kept. `index.html` comes out with the built scripts in it, and files under `public/` are copied to the root.
   */
  build(sources: string | Files, options?: BuildOptions): Promise<Files>;
}

export interface Job {
  /** The folder that holds the sources. */
  readonly root: string;
  /** Relative to `root`. */
  readonly entry: string;
  /** The text of `index.html`, if there is one. */
  readonly page: string | undefined;
  readonly outDir: string;
  readonly sourceMaps: boolean;
}

/** What one bundler's module provides: it writes the build, and the page if there is one, to `job.outDir`. */
export interface Tool {
  readonly bundle: (job: Job) => Promise<void>;
}
