export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly databaseUrl?: string;
  readonly rateLimit: boolean;
  /** The address that players use, when a proxy or tunnel stands in front. It may have a path, but no final slash. */
  readonly publicUrl?: string;
  /** Believe the X-Forwarded headers that the nearest proxy sets. */
  readonly trustProxy?: boolean;
  /** A tunnel program on this machine stands in front. Its headers are believed, and there is always a door code. */
  readonly share?: boolean;
  /** What it takes to make or import a table. */
  readonly doorCode?: string;
  /** In bytes. */
  readonly maxData?: number;
  /** The folder for daily backups of `data`. */
  readonly backups?: string;
  readonly metricsToken?: string;
  /** Origins that may receive notifications, beside the known push services. */
  readonly pushHosts?: readonly string[];
  readonly keepPlayedDays?: number;
  /** In milliseconds. */
  readonly computerPace?: number;
  readonly logLevel: string;
}
