import type { Answer, Input, RouteName } from '../../shared/api/types';

/** Calls any route, by its name in OpenAPI. The fields of its path, query and body are all in `input`. */
export type Call = <Name extends RouteName>(name: Name, input: Input<Name>) => Promise<Answer<Name>>;
