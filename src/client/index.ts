export { type Failure, Lobby, type Result, TableApi } from './api.js';
export { Connection, type ConnectionStatus } from './connection.js';
export { randomId } from './random-id.js';
export { httpTransport, type Socket, type SocketListener, type Transport, type TransportRequest } from './transport.js';
