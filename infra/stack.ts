import { CfnOutput, Stack } from 'aws-cdk-lib';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import type { Construct } from 'constructs';
import { UserError } from '../files/user-error';
import type { WickedwordsProps } from './props';
import { Wickedwords } from './wickedwords';

/** The backend, set up from `-c name=value` or the context in cdk.json. */
export class WickedwordsStack extends Stack {
  constructor(scope: Construct, id: string) {
    super(scope, id);
    const backend = new Wickedwords(this, 'Backend', this.propsFromContext());
    new CfnOutput(this, 'ApiUrl', { value: backend.url });
    if (backend.domain) new CfnOutput(this, 'DomainTarget', { value: backend.domain.regionalDomainName });
  }

  private propsFromContext(): WickedwordsProps {
    const text = (name: string): string | undefined => this.node.tryGetContext(name)?.toString();
    const number = (name: string): number | undefined => (text(name) === undefined ? undefined : Number(text(name)));
    const [website = 'true', name, certificateArn] = ['website', 'domainName', 'certificateArn'].map(text);
    if (website !== 'true' && website !== 'false') throw new UserError('website must be true or false.');
    if (!name !== !certificateArn) throw new UserError('Give domainName and certificateArn together.');

    return {
      words: text('words'),
      allowedOrigins: text('allowedOrigins')
        ?.split(',')
        .map((origin) => origin.trim()),
      monthlyBudget: text('monthlyBudget') === 'off' ? 'off' : number('monthlyBudget'),
      alertEmail: text('alertEmail'),
      callsPerSecond: number('callsPerSecond'),
      website: website === 'true',
      domain:
        name && certificateArn
          ? { name, certificate: Certificate.fromCertificateArn(this, 'Certificate', certificateArn) }
          : undefined,
    };
  }
}
