/** One connection: packets in at a limited rate, and an end to it when nothing comes. */
import { type Packet, parsePacket } from "./protocol.ts";
import type { Channel } from "./wire/channel.ts";

/** A packet and each of its events count one. Past the burst, reading slows to the rate. */
const RATE = { perSecond: 200, burst: 1000 };

export interface ConnectionListener {
  /** Undefined for a text that is no packet. */
  receive(packet: Packet | undefined): void;
  ended(): void;
}

export class Connection {
  /** When something last came, and last went. */
  heardAt = performance.now();
  sentAt = performance.now();
  #isOpen = true;
  #allowance = RATE.burst;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly channel: Channel, readonly listener: ConnectionListener) {
    this.#read();
  }

  send(packet: Packet): void {
    this.sentAt = performance.now();
    this.channel.send(JSON.stringify(packet));
  }

  close(): void {
    this.#isOpen = false;
    clearTimeout(this.#timer);
    this.channel.close();
  }

  /** Closes after a last packet. */
  leave(packet: Packet): Promise<void> {
    this.#isOpen = false;
    clearTimeout(this.#timer);
    return sendLast(this.channel, packet);
  }

  async #read(): Promise<void> {
    for (let text; (text = await this.channel.receive()) !== undefined && this.#isOpen;) {
      const [packet, now] = [parsePacket(text), performance.now()];
      const earned = (now - this.heardAt) * RATE.perSecond / 1000;
      const cost = 1 + (packet?.kind === "events" ? packet.events.length : 0);
      this.#allowance = Math.min(RATE.burst, this.#allowance + earned) - cost;
      this.heardAt = now;
      this.listener.receive(packet);
      if (!this.#isOpen) return;
      const waitMs = -1000 * this.#allowance / RATE.perSecond;
      if (waitMs > 0) await new Promise((resolve) => this.#timer = setTimeout(resolve, waitMs));
    }
    if (this.#isOpen) this.listener.ended();
  }
}

const LAST_PACKET_MS = 1000;

/** The channel closes even if its peer has stopped reading. */
export async function sendLast(channel: Channel, packet: Packet): Promise<void> {
  const timer = setTimeout(() => channel.close(), LAST_PACKET_MS);
  await channel.send(JSON.stringify(packet));
  clearTimeout(timer);
  channel.close();
}
