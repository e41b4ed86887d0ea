// Only this file of the negotiator package is bundled, because the whole package would slow a cold start.
declare module 'negotiator/lib/encoding.js' {
  /** Returns the offered encodings that an Accept-Encoding header allows. */
  export default function acceptedEncodings(header: string | undefined, offered: readonly string[]): string[];
}
