export { type Failure, Lobby, type Result, TableApi } from './api.js';
export { Connection, type ConnectionStatus } from './connection.js';
export { httpTransport, type Socket, type SocketListener, type Transport, type TransportRequest } from './transport.js';
