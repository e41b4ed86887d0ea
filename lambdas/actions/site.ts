import type { Request, Routes } from '../http/handler';
import type { Reply } from '../http/reply';

/** A file as the build prepared it. An HTTP API compresses nothing, so the build does. */
export interface SiteFile {
  readonly headers: Readonly<Record<string, string>> & { readonly etag: string };
  readonly text: string;
  /** In base64, the best first. */
  readonly encoded: Readonly<Record<'br' | 'gzip', string>>;
}

export type Site = Readonly<Record<'page' | 'openApi', SiteFile>>;

export function siteRoutes(site: Site): Routes {
  return {
    getPage: async (request) => serve(site.page, request),
    getOpenApi: async (request) => serve(site.openApi, request),
  };
}

function serve(file: SiteFile, request: Request): Reply {
  const headers = { ...file.headers, vary: 'accept-encoding' };
  if (request.headers['if-none-match'] === file.headers.etag) return { statusCode: 304, headers, body: '' };
  const accepted = (request.headers['accept-encoding'] ?? '').split(',').map((name) => name.trim());
  const [encoding, body] = Object.entries(file.encoded).find(([name]) => accepted.includes(name)) ?? [];
  if (!encoding || !body) return { statusCode: 200, headers, body: file.text };
  return { statusCode: 200, headers: { ...headers, 'content-encoding': encoding }, body, isBase64Encoded: true };
}
