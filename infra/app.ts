import { App } from 'aws-cdk-lib';
import { UserError } from '../files/user-error';
import { WickedwordsStack } from './stack';

const app = new App();

try {
  new WickedwordsStack(app, app.node.tryGetContext('stackName') ?? 'Wickedwords');
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exit(1);
}
