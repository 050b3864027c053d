// A made-up peer for one real page, behind a mock server. It encrypts and signs its letters properly.
import type { Page } from "@playwright/test";
import { expect } from "./fixtures.ts";
import { MUKJJIPPA, expectLink, makeRoom, talk } from "./play.ts";
import {
  Body, Frame, Identity, MockServer, bytes, codeIn, decrypt, encrypt, letter, noise, readGreeting, readSigned, sized, splitVarint, varint,
  type Greeting, type Signed,
} from "./wire.ts";

export const ME = new Identity(noise(0, 16));
/** Kinds of request. */
export const [TABLE, SAY] = [0, 1];
const ROOM = "0123456789abcdef".repeat(2);
const SESSION = bytes([1]);
const NONE = 0;

/** A call from a member with no name who is looking, and has been sent nothing yet. */
export function call(requests: Buffer | number[] = [0]): Buffer {
  const identity = bytes(noise(1, 16), [NONE], noise(2, 16));
  const cursor = [NONE, 0, NONE, 0];
  return bytes([Body.call], identity, sized(""), [1, NONE, NONE, NONE], cursor, requests);
}

/** An offer or an answer for a direct channel. Give it a port that the test holds. */
export function description(port: number, { ufrag = "abcd", password = "p".repeat(22), addresses = ["127.0.0.1"], priority = 1 } = {}): Buffer {
  const candidates = addresses.map((address) => bytes([0], varint(priority), sized(address), varint(port)));
  return bytes(sized(ufrag), sized(password), noise(1, 32), [0], varint(candidates.length), ...candidates);
}

export class Peer {
  private count = 0;
  private page: Greeting | undefined;

  private constructor(
    readonly server: MockServer,
    readonly code: Buffer,
  ) {}

  static async guestOf(host: Page): Promise<Peer> {
    const peer = new Peer(await MockServer.serve(host), codeIn(await makeRoom(host, MUKJJIPPA)));
    peer.send(bytes([Frame.knock, NONE]));
    await expect.poll(() => (peer.page = peer.frames().map(readGreeting).find(Boolean))).toBeDefined();
    peer.write(call());
    await expectLink([host], "relay");
    return peer;
  }

  static async hostOf(guest: Page): Promise<Peer> {
    const peer = new Peer(await MockServer.serve(guest), Buffer.from(ROOM, "hex"));
    await guest.goto(`#/join/${ROOM}`);
    await expect.poll(() => peer.server.isConnected).toBe(true);
    peer.send(bytes([Frame.greeting], ME.publicKey, SESSION));
    await expect.poll(() => peer.letters().length).toBeGreaterThan(0);
    peer.page = peer.letters().map(({ writer }) => ({ key: writer, session: SESSION }))[0];
    return peer;
  }

  send(frame: Buffer, sender?: string): void {
    this.server.relay(encrypt(frame, this.code), sender);
  }

  write(body: Buffer): void {
    if (!this.page) throw new Error("the page has not answered");
    this.send(ME.sign(letter(this.page.session, ++this.count, body), this.page.key));
  }

  private frames(): Buffer[] {
    return this.server.messages.filter((message) => message.length > 1).map((message) => decrypt(message, this.code));
  }

  letters(): Signed[] {
    return this.frames().flatMap((frame) => readSigned(frame) ?? []);
  }

  /** The attempt, as bytes, of each handshake that the page has sent. */
  handshakes(): Buffer[] {
    const bodies = this.letters().map(({ body }) => body).filter((body) => body[0] === Body.handshake);
    return bodies.map((body) => splitVarint(body.subarray(1))[0]);
  }

  /** Repeats the line as a real member would, since a flood may have used this peer's allowance up. */
  async expectHeard(host: Page, line: string): Promise<void> {
    await expect(async () => {
      this.write(call(bytes([1, 1, SAY], sized(line))));
      await expect(talk(host)).toHaveText([`Guest ${line}`], { timeout: 500 });
    }).toPass({ timeout: 30_000 });
  }
}
