import { App, Validations } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { AwsSolutionsChecks } from 'cdk-nag';
import cdkJson from '../../cdk.json';
import { WickedwordsStack } from '../../infra/stack';
import { folderWith } from './folders';

/** Settings that spare a test the compiling of the built-in lists, which is most of a synthesis. */
export const fewWords = () => ({
  words: folderWith({ 'en.txt': 'planet', 'en-large.txt': 'planet', 'few.txt': 'planet\nplants' }),
  languages: [],
});

/**
 * Synthesises a stack for a test of its assets. CDK's own validation of the template takes seconds to load, so it is
 * left to the tests of the template.
 */
export const synth = (context) => validatedSynth(context, undefined, { builtinCloudFormationValidation: false });

/** Synthesises the repo's stack as `cdk synth -c …` does, into a folder outside the repo. It throws if cdk-nag objects. */
export function validatedSynth(context = {}, alter = () => undefined, appProps = {}) {
  const outdir = folderWith();
  const app = new App({ ...appProps, outdir, context: { ...cdkJson.context, ...context } });
  const stack = new WickedwordsStack(app, 'Test');
  alter(stack);
  Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
  const template = Template.fromStack(stack);
  const resources = template.toJSON().Resources;
  const all = (type) =>
    Object.entries(resources)
      .filter(([, { Type }]) => Type === `AWS::${type}`)
      .map(([name, resource]) => ({
        name,
        ...resource,
        ...resource.Properties,
      }));

  /** The function whose construct has this ID, with the actions that its role allows. */
  function lambda(name) {
    const found = all('Lambda::Function').find((each) => each.name.startsWith(`Backend${name}Function`));
    const role = found.Role['Fn::GetAtt'][0];
    const statements = all('IAM::Policy').find((policy) => policy.Roles[0].Ref === role).PolicyDocument.Statement;
    return { ...found, statements, managedPolicies: resources[role].Properties.ManagedPolicyArns };
  }

  function functionBehind(routeKey) {
    const route = all('ApiGatewayV2::Route').find((each) => each.RouteKey === routeKey);
    const integration = resources[route.Target['Fn::Join'][1][1].Ref].Properties;
    expect(integration.PayloadFormatVersion).toBe('2.0');
    return all('Lambda::Function').find(({ name }) => name === integration.IntegrationUri['Fn::GetAtt'][0]);
  }

  const planOf = () => JSON.parse(lambda('BreakerSwitch').Environment.Variables.BUDGET_PLAN);
  return { outdir, stack, template, resources, all, lambda, functionBehind, planOf };
}
