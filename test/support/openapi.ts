import Ajv from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import { openApiDocument } from '../../shared/api/openapi';

const document = openApiDocument('0.0.0');
const ajv = addFormats(new Ajv({ strict: false })).addSchema(document, 'api');

/** Throws unless the OpenAPI document promises this answer on this route. */
export function checkAgainstOpenApi(method, target, { status, headers, body }) {
  const fits = (template) => new RegExp(`^${template.replace(/\{\w+\}/g, '[^/?]+')}(\\?|$)`).test(target);
  const operation = document.paths[Object.keys(document.paths).find(fits)]?.[method.toLowerCase()];
  const response = operation ? operation.responses[status] : document.paths['/games/{id}'].get.responses[404];
  if (status === 204 && response && body === undefined) return;
  if (headers['content-type']?.startsWith('text/csv') && response?.content['text/csv']) return;
  const schema = response?.content[headers['content-type']]?.schema;
  const where = `${method} ${target} answered ${status} ${JSON.stringify(body)}`;
  if (!schema || (operation && body.code && !response.description.includes(body.code))) {
    throw new Error(`${where}, which is not documented`);
  }
  if (!ajv.validate(`api${schema.$ref}`, body)) throw new Error(`${where}: ${ajv.errorsText()}`);
}
