// The program's requests, each with the type of its answer.

import { say, words } from "../ui/words";
import { type Host, Refused, plainFault } from "./host";
import type { Changing, Fault, General, Reading, Request, Response, Saved, User } from "./types";

export type ValueOf<Kind> = Extract<Response, { kind: Kind }>["value"];

export interface Answered<Value> {
  value: Value;
  /** Things to check. */
  faults: Fault[];
  more: number;
}

const SIGNS = "0123456789abcdefghjkmnpqrstvwxyz";

/** What tells one press from every other, so that it is entered once however often it is sent. */
export const newPress = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => SIGNS[byte % SIGNS.length]).join("");

export class Client {
  user: User | null = null;
  /** That of a school which lives in the tab. */
  protected tab: string | null = null;

  constructor(readonly host: Host) {}

  general<Asked extends General>(request: Asked): Promise<Answered<ValueOf<Asked["kind"]>>> {
    return this.send({ general: request });
  }

  read<Asked extends Reading>(request: Asked): Promise<Answered<ValueOf<Asked["kind"]>>> {
    return this.send({ read: request });
  }

  change(press: string, change: Changing): Promise<Answered<Saved>> {
    return this.send({ change: { press, change } });
  }

  protected async send<Value>(request: Request): Promise<Answered<Value>> {
    const call = { language: words.value.language, user: this.user, tab: this.tab, request };
    const { outcome, faults, more } = await this.host.send(call).catch((error: unknown) => {
      throw error instanceof Refused ? error : new Refused("unreachable", [plainFault(say("page-failed"))]);
    });
    if ("refused" in outcome) throw new Refused(outcome.refused, faults, more);
    return { value: outcome.done.value as Value, faults, more };
  }
}
