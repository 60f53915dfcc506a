// What discord.js leaves undone when the gateway cannot be reached.
import type { EventEmitter } from 'node:events';
import { GatewayOpcodes } from 'discord-api-types/v10';
import { Events, SimpleShardingStrategy, type Client } from 'discord.js';
import { WebSocket } from 'ws';
import type { Log } from '../log.js';
import { PassingFault } from '../operator-error.js';

type Manager = ConstructorParameters<typeof SimpleShardingStrategy>[0];

interface ShardInternals {
  readonly shards: ReadonlyMap<number, { onMessage: (...message: unknown[]) => Promise<void> }>;
}

const REMINDER_INTERVAL = 60_000;
const PROBE_DEADLINE = 10_000;
/** An event of the client's, with the shard and the code. discord.js gives only the fatal codes. */
const SHARD_CLOSED = 'shardClosed';

/** Shards that keep trying from the first handshake until they are destroyed, and no longer. */
export class PersistentShards extends SimpleShardingStrategy {
  constructor(
    manager: Manager,
    client: Client,
    private readonly log: Log,
  ) {
    super(manager);
    (manager as unknown as EventEmitter).on(
      'closed',
      ({ shardId, code }: { shardId: number; code: number }) =>
        client.emit(SHARD_CLOSED, shardId, code),
    );
    // A shard that is between two tries misses being destroyed. It asks for its session next, and
    // stops there if it gets no answer.
    const retrieveSessionInfo = manager.options.retrieveSessionInfo.bind(manager.options);
    manager.options.retrieveSessionInfo = (shard) =>
      client.token === null ? new Promise(() => undefined) : retrieveSessionInfo(shard);
  }

  /** Nobody awaits a shard's reading of a message, so one that failed would end the process. */
  override async spawn(shardIds: number[]): Promise<void> {
    await super.spawn(shardIds);
    for (const shard of (this as unknown as ShardInternals).shards.values()) {
      const read = shard.onMessage.bind(shard);
      shard.onMessage = (...message) =>
        read(...message).catch((err: unknown) =>
          this.log.warn({ err }, 'Could not read a gateway event'),
        );
    }
  }

  /** A shard whose first handshake fails reports an error and tries again, so the login goes on. */
  override async connect(): Promise<void> {
    await super.connect().catch(() => undefined);
  }
}

interface Outage {
  failures: number;
  warnedAt: number;
  error?: Error;
  closeCode?: number;
}

/**
 * Logs an outage when it begins, each minute and when it ends. A shard tries twice a second.
 * Returns a way to ask what is known of an outage that is under way.
 */
export function logOutages(client: Client, log: Log): () => string[] {
  const outages = new Map<number, Outage>();
  const outageOf = (shard: number): Outage => {
    const outage = outages.get(shard) ?? { failures: 0, warnedAt: -Infinity };
    outages.set(shard, outage);
    return outage;
  };
  client.on(Events.ShardError, (error, shard) => (outageOf(shard).error = error));
  client.on(SHARD_CLOSED, (shard: number, code: number) => (outageOf(shard).closeCode = code));
  client.on(Events.ShardReconnecting, (shard) => {
    const outage = outageOf(shard);
    const isRoutine = ++outage.failures === 1 && !outage.error; // Discord often asks for one.
    if (isRoutine || performance.now() - outage.warnedAt < REMINDER_INTERVAL) return;
    outage.warnedAt = performance.now();
    const { failures, error, closeCode } = outage;
    log.warn(
      { shard, failures, closeCode, err: error },
      'Cannot reach the gateway, and trying again',
    );
  });
  client.on(Events.ShardResume, (shard) => {
    outages.delete(shard);
    log.info({ shard }, 'Gateway resumed');
  });
  client.on(Events.ShardReady, (shard) => {
    if (outages.delete(shard)) log.info({ shard }, 'Gateway connected');
  });
  return () => {
    const [outage] = outages.values();
    const close = outage?.closeCode && `closed with code ${outage.closeCode}`;
    return [close, outage?.error?.message].filter((fact) => typeof fact === 'string');
  };
}

export function gatewayUnreachable(cause: string): PassingFault {
  return new PassingFault(
    `Could not reach Discord's gateway (${cause}). Check that the network, and any firewall or proxy, allows WebSockets, and that Discord is up.`,
  );
}

/** Waits for the gateway's greeting and hangs up. It does not log in, so a running bot is safe. */
export async function probeGateway(url: string): Promise<void> {
  const socket = new WebSocket(`${url}?v=10&encoding=json`);
  let timer: NodeJS.Timeout | undefined;
  const fault = await new Promise<string | undefined>((resolve) => {
    timer = setTimeout(resolve, PROBE_DEADLINE, `no answer in ${PROBE_DEADLINE / 1000} s`);
    socket.on('error', (error) => resolve(error.message || 'no connection'));
    socket.on('close', (code) => resolve(`closed with code ${code}`));
    socket.on('message', (data: Buffer) => resolve(isHello(data) ? undefined : 'a strange answer'));
  });
  clearTimeout(timer);
  socket.terminate();
  if (fault) throw gatewayUnreachable(fault);
}

function isHello(data: Buffer): boolean {
  try {
    return (JSON.parse(data.toString()) as { op?: unknown }).op === GatewayOpcodes.Hello;
  } catch {
    return false;
  }
}
