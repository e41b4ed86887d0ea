// Only these files of the negotiator package are bundled, because the whole package would slow a cold start.
declare module 'negotiator/lib/encoding.js' {
  /** Returns the offered encodings that an Accept-Encoding header allows. */
  export default function acceptedEncodings(header: string | undefined, offered: readonly string[]): string[];
}

declare module 'negotiator/lib/language.js' {
  /** Returns the offered languages that an Accept-Language header allows, the best first. */
  export default function acceptedLanguages(header: string, offered: readonly string[]): string[];
}
