import { Duration } from 'aws-cdk-lib';
import * as gateway from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { CORS, type LambdaName, type ServedRoute } from '../shared/api/routes';
import { DEFAULT_ROUTE, type Throttles } from './budget/throttles';
import { acknowledge } from './nag';
import type { WickedwordsProps } from './props';

/** The fallback function returns 404 for unknown routes, and its code answers CORS preflight requests. */
export const FALLBACK_LAMBDA: LambdaName = 'state';
/**
 * A deploy writes every throttle in its template, which would reopen the API in a flood. So with a circuit breaker the
 * template has only this low default. The routes keep what the breaker last gave them.
 */
const UNTIL_BREAKER_RUNS = { ThrottlingRateLimit: 1, ThrottlingBurstLimit: 20 };

export interface GameApiProps extends Pick<WickedwordsProps, 'allowedOrigins' | 'domain' | 'authorizer'> {
  readonly routes: readonly ServedRoute[];
  readonly functions: ReadonlyMap<string, Lambda>;
  readonly description: string;
  /** Fixed throttles are given only if there is no circuit breaker to set them. */
  readonly throttles?: Throttles;
}

/**
 * Replaces CDK's default stage, which takes no settings.
 * The API still needs a default stage, or its `url` is undefined.
 */
class HttpApiWithStage extends gateway.HttpApi {
  override readonly defaultStage: gateway.HttpStage;

  constructor(scope: Construct, id: string, props: gateway.HttpApiProps, stage: gateway.HttpStageOptions) {
    super(scope, id, { ...props, createDefaultStage: false });
    this.defaultStage = this.addStage('Stage', stage);
  }
}

/** Creates the API Gateway HTTP API, with CORS and a throttle for each route. */
export class GameApi extends Construct {
  readonly httpApi: gateway.HttpApi;
  readonly domain?: gateway.DomainName;

  constructor(scope: Construct, id: string, props: GameApiProps) {
    super(scope, id);
    const { routes, functions, description, throttles, allowedOrigins = ['*'], domain, authorizer } = props;
    this.domain =
      domain && new gateway.DomainName(this, 'Domain', { domainName: domain.name, certificate: domain.certificate });
    const corsPreflight = {
      allowOrigins: [...allowedOrigins],
      allowMethods: CORS.allowMethods.map((method) => gateway.CorsHttpMethod[method]),
      allowHeaders: [...CORS.allowHeaders],
      exposeHeaders: [...CORS.exposeHeaders],
      maxAge: Duration.seconds(CORS.maxAgeSeconds),
    };
    const stage = { autoDeploy: true, description, domainMapping: this.domain && { domainName: this.domain } };
    const httpApi = new HttpApiWithStage(this, 'Wickedwords', { corsPreflight }, stage);
    this.httpApi = httpApi;
    const cfnStage = httpApi.defaultStage.node.defaultChild as gateway.CfnStage;
    const { [DEFAULT_ROUTE]: defaultThrottle = UNTIL_BREAKER_RUNS, ...routeThrottles } = throttles ?? {};
    cfnStage.addPropertyOverride('DefaultRouteSettings', defaultThrottle);
    if (throttles) cfnStage.routeSettings = routeThrottles;

    const integrations = Object.fromEntries(
      [...functions].map(([name, lambda]) => [name, new HttpLambdaIntegration(name, lambda)]),
    );
    for (const { method, path, lambda } of routes) {
      const methods = [gateway.HttpMethod[method]];
      const added = httpApi.addRoutes({ path, methods, integration: integrations[lambda], authorizer });
      // The stage's throttle settings refer to the routes, so CloudFormation must create the routes first.
      cfnStage.node.addDependency(...added);
    }
    // CORS preflights go to a function, because no metric counts the ones that API Gateway answers itself.
    // Their route has no authorizer, because a preflight carries no token.
    new gateway.HttpRoute(httpApi, 'Preflights', {
      httpApi,
      routeKey: gateway.HttpRouteKey.DEFAULT,
      integration: integrations[FALLBACK_LAMBDA],
    });

    acknowledge(this, 'APIG1', 'Each function logs its requests. Access logs would hold IDs and be billed in a flood.');
    acknowledge(this, 'APIG4', "Sign-in is optional: a game's random ID is its key. A preflight has no token.");
  }
}
