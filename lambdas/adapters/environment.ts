export type Environment = Readonly<Record<string, string | undefined>>;

export interface Identity {
  readonly region: string;
  readonly credentials: { accessKeyId: string; secretAccessKey: string; sessionToken?: string };
}

export function setting(environment: Environment, name: string): string {
  const value = environment[name];
  if (!value) throw new Error(`The environment variable ${name} is not set.`);
  return value;
}

/** Lambda puts its role's credentials in environment variables, so the SDK's credential providers are not needed. */
export function identityOf(environment: Environment): Identity {
  return {
    region: setting(environment, 'AWS_REGION'),
    credentials: {
      accessKeyId: setting(environment, 'AWS_ACCESS_KEY_ID'),
      secretAccessKey: setting(environment, 'AWS_SECRET_ACCESS_KEY'),
      sessionToken: environment.AWS_SESSION_TOKEN,
    },
  };
}
