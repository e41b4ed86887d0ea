// The nearest thing to a deploy: the template's own bundles, environment and word assets, outside the repo.
import { join } from 'node:path';
import { invoke } from '../../tools/harness/invoke';
import { startLocalAws } from '../../tools/harness/local-aws';
import { folderWith } from '../support/folders';

export async function standUp({ outdir, template, resources, functionBehind }) {
  const assetFolder = (key) => join(outdir, `asset.${key.replace('.zip', '')}`);
  const [upload] = Object.values(template.findResources('Custom::CDKBucketDeployment'));
  const aws = await startLocalAws(folderWith(), assetFolder(upload.Properties.SourceObjectKeys[0]));
  const { TABLE_NAME, WORDS_BUCKET, ...fromLambda } = aws.environment;
  const physicalNames = {
    'AWS::DynamoDB::Table': TABLE_NAME,
    'AWS::S3::Bucket': WORDS_BUCKET,
    'AWS::ApiGatewayV2::Api': 'api1',
    'AWS::SNS::Topic': 'topic1',
  };

  function resolve(value) {
    if (typeof value === 'string') return value;
    if (value['Fn::Join']) return value['Fn::Join'][1].map(resolve).join('');
    return physicalNames[resources[value.Ref]?.Type] ?? value.Ref ?? 'unresolved.invalid';
  }

  /** A new process for one call, with the template's variables and those that Lambda itself sets. */
  async function run({ Code, Environment }, event, endpoints = {}) {
    const variables = Object.entries(Environment?.Variables ?? {}).map(([name, value]) => [name, resolve(value)]);
    const environment = { ...fromLambda, ...endpoints, ...Object.fromEntries(variables) };
    const { answers, log } = await invoke(
      { file: join(assetFolder(Code.S3Key), 'index.js'), events: [event] },
      environment,
    );
    return { reply: answers[0].reply, log };
  }

  return { aws, run, call: (event) => run(functionBehind(event.routeKey), event), stop: () => aws.stop() };
}
