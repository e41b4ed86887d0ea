import { CfnOutput, Stack } from 'aws-cdk-lib';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import type { Construct } from 'constructs';
import { UserError } from '../files/user-error';
import type { WickedwordsProps } from './props';
import { Wickedwords } from './wickedwords';

/** Deploys the backend with settings from the CDK context, which comes from `-c name=value` or cdk.json. */
export class WickedwordsStack extends Stack {
  constructor(scope: Construct, id: string) {
    super(scope, id);
    const backend = new Wickedwords(this, 'Backend', this.propsFromContext());
    new CfnOutput(this, 'ApiUrl', { value: backend.url });
    new CfnOutput(this, 'TableName', { value: backend.tableName });
    if (backend.breaker) new CfnOutput(this, 'BreakerName', { value: backend.breaker.functionName });
    if (backend.domain) new CfnOutput(this, 'DomainTarget', { value: backend.domain.regionalDomainName });
  }

  private propsFromContext(): WickedwordsProps {
    const text = (name: string): string | undefined => this.node.tryGetContext(name)?.toString();
    const number = (name: string): number | undefined => (text(name) === undefined ? undefined : Number(text(name)));
    const flag = (name: string): boolean | undefined => {
      const value = text(name);
      if (value === undefined) return undefined;
      if (value !== 'true' && value !== 'false') throw new UserError(`${name} must be true or false.`);
      return value === 'true';
    };
    const list = (name: string): string[] | undefined =>
      text(name)
        ?.split(',')
        .map((item) => item.trim());
    const [name, certificateArn] = ['domainName', 'certificateArn'].map(text);
    if (!name !== !certificateArn) throw new UserError('Give domainName and certificateArn together.');

    return {
      words: text('words'),
      languages: text('languages') === 'all' ? 'all' : list('languages')?.filter(Boolean),
      blockedWords: text('blockedWords'),
      allowedOrigins: list('allowedOrigins'),
      monthlyBudget: text('monthlyBudget') === 'off' ? 'off' : number('monthlyBudget'),
      alertEmail: text('alertEmail'),
      callsPerSecond: number('callsPerSecond'),
      dashboard: flag('dashboard'),
      keepData: flag('keepData'),
      website: flag('website'),
      site: {
        title: text('siteTitle'),
        description: text('siteDescription'),
        color: text('siteColor'),
        icon: text('siteIcon'),
        privacyUrl: text('sitePrivacyUrl'),
      },
      jwtIssuer: text('jwtIssuer'),
      jwtAudience: list('jwtAudience'),
      domain:
        name && certificateArn
          ? { name, certificate: Certificate.fromCertificateArn(this, 'Certificate', certificateArn) }
          : undefined,
    };
  }
}
