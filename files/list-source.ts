/** Where a word list comes from, and what its file's name says about it. */
export interface ListFile {
  readonly path: string;
  readonly name: string;
  readonly language: string;
  /** A built-in list's second column holds meanings, where an owner's holds clues. */
  readonly builtIn?: boolean;
  readonly topic?: string;
}
