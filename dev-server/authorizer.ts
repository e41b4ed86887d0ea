import { createRemoteJWKSet, type JWTVerifyGetKey, jwtVerify } from 'jose';
import { causeOf, UserError } from '../files/user-error';

const RSA_ALGORITHMS = ['RS256', 'RS384', 'RS512'];
const DISCOVERY_TIMEOUT_MS = 10_000;

/** An authorizer returns the claims of the token in an `authorization` header, or throws the reason for refusing it. */
export type Authorizer = (authorization?: string) => Promise<Record<string, string>>;

/** Verifies tokens as API Gateway's JWT authorizer does, so that a token which works locally also works on AWS. */
export async function jwtAuthorizer(issuer: string, audiences: readonly string[]): Promise<Authorizer> {
  const keys = await discoverKeys(issuer);
  return async (authorization) => {
    if (!authorization) throw new Error('there is no authorization header');
    const token = authorization.replace(/^Bearer /i, '');
    const checks = { issuer, algorithms: RSA_ALGORITHMS, requiredClaims: ['exp'] };
    const { payload, protectedHeader } = await jwtVerify(token, keys, checks);
    if (!protectedHeader.kid) throw new Error('the token names no key');
    if ((payload.iat ?? 0) > Date.now() / 1000) throw new Error('the token was issued in the future');
    // Cognito's access tokens have `client_id` in place of `aud`.
    const meantFor = [payload.aud ?? payload.client_id].flat();
    if (!audiences.some((audience) => meantFor.includes(audience)))
      throw new Error('the token is for another audience');
    // API Gateway passes every claim to the Lambda function as a string. A null claim has no value to pass.
    const claims = Object.entries(payload).filter(([, value]) => value !== null);
    return Object.fromEntries(claims.map(([name, value]) => [name, String(value)]));
  };
}

async function discoverKeys(issuer: string): Promise<JWTVerifyGetKey> {
  const url = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DISCOVERY_TIMEOUT_MS) });
    const { jwks_uri } = await response.json().catch(() => ({}));
    if (!jwks_uri) throw new Error(`its answer (${response.status}) has no jwks_uri`);
    return createRemoteJWKSet(new URL(jwks_uri));
  } catch (error) {
    throw new UserError(`Cannot read ${url}: ${causeOf(error)}. Check --jwt-issuer.`);
  }
}
