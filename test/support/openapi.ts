import Ajv from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import { openApiDocument } from '../../shared/api/openapi';

const document = openApiDocument('0.0.0');
const ajv = addFormats(new Ajv({ strict: false })).addSchema(document, 'api');

/** Throws unless the OpenAPI document promises this answer on this route. */
export function checkAgainstOpenApi(method, path, { status, headers, body }) {
  const operation = document.paths[path.replace(/^\/games\/[^/]+/, '/games/{id}')]?.[method.toLowerCase()];
  const response = operation ? operation.responses[status] : document.paths['/games/{id}'].get.responses[404];
  const schema = response?.content[headers['content-type']]?.schema;
  const where = `${method} ${path} answered ${status} ${JSON.stringify(body)}`;
  if (!schema || (operation && body.code && !response.description.includes(body.code))) {
    throw new Error(`${where}, which is not documented`);
  }
  if (!ajv.validate(`api${schema.$ref}`, body)) throw new Error(`${where}: ${ajv.errorsText()}`);
}
