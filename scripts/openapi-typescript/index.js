import openapiTypeScript, { astToString } from 'openapi-typescript';

export async function typesFromOpenApi(json) {
  return astToString(await openapiTypeScript(JSON.parse(json), { silent: true }));
}
