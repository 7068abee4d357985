// The requests that the mock was sent, as a HAR 1.2 file.
import { MOCK_CREATOR } from '../engine/input/har/read-recording.ts';
import { toJson } from '../export/json.ts';

import manifest from '../../package.json' with { type: 'json' };

const pairs = (entries: Iterable<[string, string]>): { name: string; value: string }[] =>
  [...entries].map(([name, value]) => ({ name, value }));

export class Recorder {
  private readonly entries: object[] = [];

  async add(request: Request, sent: string, response: Response): Promise<void> {
    const mimeType = response.headers.get('content-type') ?? '';
    const text = mimeType.includes('json') ? await response.clone().text() : '';
    const sizes = { httpVersion: 'HTTP/1.1', cookies: [], headersSize: -1, bodySize: -1 };
    this.entries.push({
      startedDateTime: new Date().toISOString(),
      time: 0,
      _resourceType: mimeType.includes('event-stream') ? 'eventsource' : 'fetch',
      request: {
        ...sizes,
        method: request.method,
        url: request.url,
        // A browser sends 127.0.0.1 the cookies of every other server there.
        headers: pairs(request.headers).filter(({ name }) => name !== 'cookie'),
        queryString: pairs(new URL(request.url).searchParams),
        ...(sent && { postData: { mimeType: request.headers.get('content-type') ?? '', text: sent } }),
      },
      response: {
        ...sizes,
        status: response.status,
        statusText: '',
        redirectURL: '',
        headers: [],
        content: { size: text.length, mimeType, text },
      },
      cache: {},
      timings: { send: 0, wait: 0, receive: 0 },
    });
  }

  toText(): string {
    return toJson({
      log: { version: '1.2', creator: { name: MOCK_CREATOR, version: manifest.version }, entries: this.entries },
    });
  }
}
