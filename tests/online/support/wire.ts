// Enough of docs/protocol.md to stand in for a peer, or to alter what a real one says.
import { createHash } from "node:crypto";
import type { Page, WebSocketRoute } from "@playwright/test";

export const VERSION = 2;
/** Of the codes that people swap. */
export const CODE_VERSION = 1;
export const HERE = Buffer.from([VERSION, 0]);
const SIGNED = 2;
export const Seat = { host: 0, guest: 1 } as const;
export const Body = { beat: 0, requests: 1, snapshot: 2, handshake: 3 } as const;

type Part = Uint8Array | number[];
export const bytes = (...parts: Part[]): Buffer => Buffer.concat(parts.map((part) => Buffer.from(part)));

export function varint(value: number): number[] {
  return value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))];
}

/** Returns the number, and what follows it. */
export function readVarint(from: Buffer): [number, Buffer] {
  const length = from.findIndex((byte) => byte < 128) + 1;
  return [from.subarray(0, length).reduceRight((sum, byte) => sum * 128 + (byte % 128), 0), from.subarray(length)];
}

export function sized(content: string | Buffer): Buffer {
  return bytes(varint(Buffer.byteLength(content)), Buffer.from(content));
}

/** A three-digit secret as it is sent. */
export const codeBytes = (digits: string): number[] => [...Array.from(digits, Number), 0xff];

function hash(label: string, parts: Part[], length: number): Buffer {
  const sha = createHash("sha256");
  for (const part of [Buffer.from(label), ...parts]) {
    const size = Buffer.alloc(4);
    size.writeUInt32LE(part.length);
    sha.update(bytes(size, part));
  }
  return sha.digest().subarray(0, length);
}

export function sign(letter: Buffer, seat: number, token: Buffer, showToken = false): Buffer {
  return bytes([VERSION, SIGNED], showToken ? bytes([1], token) : [0], hash("letter", [token, [seat], letter], 16), sized(letter));
}

export function letter(from: number, to: number, count: number, body: Buffer): Buffer {
  return bytes(varint(from), varint(to), varint(count), [1], body);
}

export interface Signed {
  token?: Buffer;
  letter: Buffer;
  from: number;
  body: Buffer;
}

export function readSigned(frame: Buffer): Signed | undefined {
  if (frame[0] !== VERSION || frame[1] !== SIGNED) return undefined;
  const token = frame[2] ? frame.subarray(3, 19) : undefined;
  const [, letter] = readVarint(frame.subarray(token ? 35 : 19));
  const [from, afterFrom] = readVarint(letter);
  const [, afterCount] = readVarint(readVarint(afterFrom)[1]);
  return { token, letter, from, body: afterCount.subarray(1) };
}

export const handshake = (attempt: number, description: Buffer): Buffer => bytes(varint(attempt), sized(description));

/** An invite or reply code with a good checksum. */
export function swapCode(content: Buffer): string {
  return `hanpan-${bytes(content, hash("code", [content], 3)).toString("hex")}-end`;
}

export function swapCodeContent(code: string): Buffer {
  return Buffer.from(/hanpan-(\w+)-end/.exec(code)?.[1] ?? "", "hex").subarray(0, -3);
}

const DATA = /(?<="data":")\w+/;
type Rewrite = (frame: Buffer) => Buffer;

/** Passes what the page sends and gets over the relay through these. */
export async function rewriteRelay(page: Page, outgoing: Rewrite, incoming: Rewrite = (frame) => frame): Promise<void> {
  const apply = (rewrite: Rewrite, message: string | Buffer): string =>
    String(message).replace(DATA, (hex) => rewrite(Buffer.from(hex, "hex")).toString("hex"));
  await page.routeWebSocket(/signal/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => server.send(apply(outgoing, message)));
    server.onMessage((message) => socket.send(apply(incoming, message)));
  });
}

/** Takes the server's place for one page, with one made-up peer in the room. */
export class MockServer {
  /** The letters that the page has sent to that peer. */
  readonly letters: Signed[] = [];
  private socket?: WebSocketRoute;

  static async serve(page: Page): Promise<MockServer> {
    const mock = new MockServer();
    await page.routeWebSocket(/signal/, (socket) => {
      mock.socket = socket;
      socket.onMessage((message) => {
        const { receiver, data } = (JSON.parse(String(message)) as { Signal: { receiver: string; data: string } }).Signal;
        // The page probes a quiet socket with a signal to itself.
        if (receiver === "page") mock.relay(Buffer.from(data, "hex"), "page");
        const signed = readSigned(Buffer.from(data, "hex"));
        if (receiver === "peer" && signed) mock.letters.push(signed);
      });
      socket.send(JSON.stringify({ IdAssigned: "page" }));
    });
    return mock;
  }

  get isConnected(): boolean {
    return this.socket !== undefined;
  }

  send(message: string | Buffer): void {
    this.socket?.send(message);
  }

  relay(frame: Buffer, sender = "peer"): void {
    this.send(JSON.stringify({ Signal: { sender, data: frame.toString("hex") } }));
  }
}

/** The same noise on every run. */
export function noise(seed: number, length: number): Buffer {
  return createHash("shake256", { outputLength: length }).update(String(seed)).digest();
}
