// The shape of a label file. README.md explains each part.

export interface PathLabels {
  readonly complete: boolean;
  readonly required: readonly string[];
  readonly allowed?: readonly string[];
  readonly bases?: readonly string[];
}

export interface Labels {
  readonly package: string;
  readonly root: string;
  readonly purpose?: readonly string[];
  readonly routes: PathLabels;
  readonly calls: PathLabels;
  readonly entities?: readonly { name: string; fields: readonly string[] }[];
  readonly states?: readonly { name: string; values: readonly string[] }[];
  readonly validation?: readonly { field: string; rule: string; value?: number }[];
  readonly roles?: readonly string[];
  readonly errors?: readonly string[];
  readonly constants?: readonly { value: number; words: readonly string[] }[];
  readonly operations?: readonly string[];
  readonly replies?: readonly { call: string; reads?: readonly string[]; never?: readonly string[] }[];
  readonly bodies?: readonly { call: string; encoding?: string; sends?: readonly string[] }[];
  readonly screens?: readonly ({ route: string } & Partial<
    Record<'calls' | 'never' | 'texts' | 'neverTexts', readonly string[]>
  >)[];
  readonly decoys?: {
    readonly errors?: readonly string[];
    readonly roles?: readonly string[];
    readonly states?: readonly (readonly string[])[];
  };
}
