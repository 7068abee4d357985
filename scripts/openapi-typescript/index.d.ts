export function typesFromOpenApi(json: string): Promise<string>;
