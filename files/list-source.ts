/** Describes where a word list is, with the name and language that its file name gives. */
export interface ListFile {
  readonly path: string;
  readonly name: string;
  readonly language: string;
  /** The file's name gives no language, so its headings may give another than the default. */
  readonly isLanguageAssumed?: boolean;
  /** A built-in list's second column holds meanings, whereas an owner's list has clues there. */
  readonly builtIn?: boolean;
  readonly topic?: string;
  /** An owner's list takes the place of this built-in list of the same name, or only sets its dailies. */
  readonly namesake?: ListFile;
}
