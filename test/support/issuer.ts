import { generateKeyPairSync, sign } from 'node:crypto';
import { createServer } from 'node:http';
import { listen } from '../../dev-server/listen';

export const AUDIENCE = 'my-app';

const encode = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');

/** An OpenID Connect issuer on loopback. It publishes an RSA key, `rsa`, and an elliptic-curve one, `ec`. */
export async function startIssuer() {
  const pairs = {
    rsa: generateKeyPairSync('rsa', { modulusLength: 2048 }),
    ec: generateKeyPairSync('ec', { namedCurve: 'P-256' }),
  };
  const keys = Object.entries(pairs).map(([kid, { publicKey }]) => ({ ...publicKey.export({ format: 'jwk' }), kid }));
  const { url, stop } = await listen(
    createServer((request, response) => {
      const documents = { '/.well-known/openid-configuration': { issuer, jwks_uri: `${url}/keys` }, '/keys': { keys } };
      response.writeHead(documents[request.url] ? 200 : 404).end(JSON.stringify(documents[request.url]));
    }),
  );
  // With a slash at its end, as Auth0's has.
  const issuer = `${url}/`;

  /** A good token of the subject `sub`, but for what `claims` and `header` change. */
  function tokenFor(sub, claims = {}, header = {}) {
    const now = Math.floor(Date.now() / 1000);
    const payload = { iss: issuer, aud: AUDIENCE, sub, iat: now, exp: now + 3600, ...claims };
    const text = `${encode({ alg: 'RS256', kid: 'rsa', ...header })}.${encode(payload)}`;
    const key = (pairs[header.kid] ?? pairs.rsa).privateKey;
    return `${text}.${sign('sha256', Buffer.from(text), { key, dsaEncoding: 'ieee-p1363' }).toString('base64url')}`;
  }

  return { url: issuer, tokenFor, stop, serveOptions: ['--jwt-issuer', issuer, '--jwt-audience', AUDIENCE] };
}
