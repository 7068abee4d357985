// Socket.IO and plain WebSockets.
import type { IncomingMessage, Server } from 'node:http';
import { Server as SocketServer } from 'socket.io';
import { WebSocketServer } from 'ws';
import { type Api, firstEvents } from './api.ts';
import { isJson } from './records.ts';

const SOCKET_IO = '/socket.io';

function serveSocketIo(api: Api, server: Server, isAllowed: (request: IncomingMessage) => boolean): SocketServer {
  const { backend, matcher, journal } = api;
  const io = new SocketServer(server, {
    serveClient: false,
    allowEIO3: true,
    destroyUpgrade: false,
    cors: { origin: true, credentials: true },
    allowRequest: (request, decide) => decide(null, isAllowed(request)),
  });
  for (const namespace of [io.of('/'), io.of(/^\/./)]) {
    namespace.on('connection', (socket) => {
      for (const { event, data } of firstEvents(api, ({ protocol }) => protocol === 'socket.io'))
        socket.emit(event, data);
      socket.onAny((event: string, ...given: unknown[]) => {
        const call = matcher.operation(event, ({ operation }) => operation?.type === 'emit');
        if (!call) return journal.unexpected(`Socket.IO ${event}`);
        const body = given.find(isJson);
        journal.expected(call, body);
        const acknowledge = given.at(-1);
        if (typeof acknowledge === 'function')
          acknowledge(backend.answer({ call, values: [], query: new URLSearchParams(), body }).body);
      });
    });
  }
  return io;
}

/** Returns the function that closes every connection. */
export function serveSockets(api: Api, server: Server, isAllowed: (request: IncomingMessage) => boolean): () => void {
  const io = serveSocketIo(api, server, isAllowed);
  // An app that is served under a prefix asks for Socket.IO there.
  const withoutPrefix = (request: IncomingMessage): void => {
    const at = request.url?.indexOf(`${SOCKET_IO}/?`) ?? -1;
    if (at > 0) request.url = request.url!.slice(at);
  };
  server.prependListener('request', withoutPrefix).prependListener('upgrade', withoutPrefix);

  const plain = new WebSocketServer({ noServer: true });
  server.on('upgrade', (request, socket, head) => {
    const [path = ''] = request.url!.split('?');
    if (path.startsWith(SOCKET_IO)) return;
    const [match] = isAllowed(request) ? api.matcher.at(path, ({ protocol }) => protocol === 'websocket') : [];
    if (match) api.journal.expected(match.call);
    else if (isAllowed(request)) api.journal.unexpected(`WebSocket ${path}`);
    if (match) plain.handleUpgrade(request, socket, head, (client) => client.on('error', () => client.terminate()));
    else socket.end('HTTP/1.1 404 Not Found\r\n\r\n');
  });
  return () => {
    io.engine.close();
    for (const client of plain.clients) client.terminate();
  };
}
