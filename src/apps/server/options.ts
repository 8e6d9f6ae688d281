export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly databaseUrl?: string;
  readonly rateLimit: boolean;
  /** The origin that players use, when a proxy or tunnel stands in front. */
  readonly publicUrl?: string;
  /** Believe the X-Forwarded headers that the nearest proxy sets. */
  readonly trustProxy?: boolean;
  readonly metricsToken?: string;
  /** Origins that may receive notifications, beside the known push services. */
  readonly pushHosts?: readonly string[];
  readonly keepPlayedDays?: number;
  /** In milliseconds. */
  readonly computerPace?: number;
  readonly logLevel: string;
}
