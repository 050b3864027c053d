/** One tab's storage, and the routes to the two seats of the room in it. */
export interface Dump {
  local: Record<string, string>;
  session: Record<string, string>;
  /** IndexedDB, which version 1 did not use. */
  database?: Record<string, string>;
  host: string;
  guest: string;
}
