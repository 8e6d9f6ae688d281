/** Throws for a schema that this release does not know. */
export function refuseNewer(version: number, migrations: readonly string[]): void {
  if (version <= migrations.length) return;
  throw new Error(`it was written by a newer release of Duet (schema ${version}, this one knows ${migrations.length})`);
}

/** The present time, fit for the name of a file or a schema: 20260131_235959. */
export function timeInName(): string {
  return new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '_');
}
