import { Duration } from 'aws-cdk-lib';
import * as gateway from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { CORS, type LambdaName, type Route } from '../shared/api/routes';
import type { Throttle, Throttles } from './budget/breaker';
import { acknowledge } from './nag';
import type { WickedwordsProps } from './props';

/** It answers preflights, and says that a route is not found. */
export const FALLBACK_LAMBDA: LambdaName = 'state';

export interface GameApiProps extends Pick<WickedwordsProps, 'allowedOrigins' | 'domain' | 'authorizer'> {
  readonly routes: readonly Route[];
  readonly functions: ReadonlyMap<LambdaName, Lambda>;
  readonly description: string;
  readonly throttles: Throttles;
  readonly hasBreaker: boolean;
}

/** CDK's own default stage takes no settings, and without one `url` is undefined. */
class HttpApiWithStage extends gateway.HttpApi {
  override readonly defaultStage: gateway.HttpStage;

  constructor(scope: Construct, id: string, props: gateway.HttpApiProps, stage: gateway.HttpStageOptions) {
    super(scope, id, { ...props, createDefaultStage: false });
    this.defaultStage = this.addStage('Stage', stage);
  }
}

/** The HTTP API: each declared route with its throttle, and CORS. */
export class GameApi extends Construct {
  readonly httpApi: gateway.HttpApi;
  readonly stage: gateway.HttpStage;
  readonly domain?: gateway.DomainName;
  readonly functions: ReadonlyMap<LambdaName, Lambda>;

  constructor(scope: Construct, id: string, props: GameApiProps) {
    super(scope, id);
    const { routes, functions, description, allowedOrigins = ['*'], domain, authorizer } = props;
    this.functions = functions;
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
    this.stage = httpApi.defaultStage;
    const cfnStage = this.stage.node.defaultChild as gateway.CfnStage;
    setThrottles(cfnStage, props);

    const integrations = Object.fromEntries(
      [...functions].map(([name, lambda]) => [name, new HttpLambdaIntegration(name, lambda)]),
    );
    for (const { method, path, lambda } of routes) {
      const methods = [gateway.HttpMethod[method]];
      const added = httpApi.addRoutes({ path, methods, integration: integrations[lambda], authorizer });
      // The stage's settings name the routes, which must exist by then.
      cfnStage.node.addDependency(...added);
    }
    // The gateway would answer preflights itself, but no metric counts those. They carry no token.
    new gateway.HttpRoute(httpApi, 'Preflights', {
      httpApi,
      routeKey: gateway.HttpRouteKey.DEFAULT,
      integration: integrations[FALLBACK_LAMBDA],
    });

    acknowledge(this, 'APIG1', 'Each function logs its requests. Access logs would hold IDs and be billed in a flood.');
    acknowledge(this, 'APIG4', "Sign-in is optional: a game's random ID is its key. A preflight has no token.");
  }
}

function setThrottles(stage: gateway.CfnStage, { throttles, hasBreaker }: GameApiProps): void {
  // A deploy may skip settings that look unchanged, though the breaker has lowered them. Spelling out
  // a default when the breaker goes makes them differ, so they are written again.
  const settings = (throttle: Throttle): object =>
    hasBreaker ? throttle : { ...throttle, DetailedMetricsEnabled: false };
  stage.addPropertyOverride('DefaultRouteSettings', settings(throttles.DefaultRouteSettings));
  stage.routeSettings = Object.fromEntries(
    Object.entries(throttles.RouteSettings).map(([key, throttle]) => [key, settings(throttle)]),
  );
}
