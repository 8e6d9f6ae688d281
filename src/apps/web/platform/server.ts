import { httpTransport, Lobby, type Result } from '../../../client/index.js';
import type { ServerInfo } from '../../../protocol/replies.js';
import { pageAddress } from './route.js';

// The server may be hosted under a path, so its calls are beside the page and not at the root.
export const server = new Lobby(httpTransport(new URL('.', pageAddress()).href));

let info: Result<ServerInfo> | undefined;

export async function serverInfo(): Promise<Result<ServerInfo>> {
  if (!info?.ok) info = await server.info();
  return info;
}

/** A link for another device. It may need a different address for the server than this browser uses. */
export async function linkTo(hash: string): Promise<string> {
  const answer = STATIC_SITE ? undefined : await serverInfo();
  return (answer?.ok && answer.value.address ? `${answer.value.address}/` : pageAddress()) + hash;
}
