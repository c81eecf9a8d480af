// An invite is a secret in a link's fragment, which no server is sent: `#join1.` and 32 hexadecimal digits.

import { sha256 } from "@noble/hashes/sha2.js"; // a page served over HTTP has no `crypto.subtle`
import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";
import { LIMIT_SECRET_BYTES } from "#api";
import { bytesOf } from "../base/bytes.ts";
import { UserError } from "../base/errors.ts";

const VERSION = 1;

/** In hexadecimal. */
export type Secret = string;

export const newSecret = (): Secret => bytesToHex(randomBytes(LIMIT_SECRET_BYTES));

export const isSecret = (text: unknown): text is Secret =>
  typeof text === "string" && text.length === 2 * LIMIT_SECRET_BYTES && /^[\da-f]+$/.test(text);

export const secretBytes = (secret: Secret) => new Uint8Array(hexToBytes(secret));

export const inviteFragment = (secret: Secret) => `#join${VERSION}.${secret}`;

/** Punctuation that a chat has added to the end is ignored. */
export function readInvite(fragment: string): Secret {
  const [, version, secret] = /^#join(\d+)\.([\da-z]*)/.exec(fragment.toLowerCase()) ?? [];
  if (Number(version) > VERSION)
    throw new UserError("This invite is from a newer cubcast. Reload the page to get that release.");
  if (Number(version) !== VERSION || !isSecret(secret))
    throw new UserError("This invite is damaged or cut short. Ask for the whole link.");
  return secret;
}

/** The host's name at the broker, from which the secret cannot be worked out. */
export function hostId(secret: Secret): string {
  return `cubcast-${bytesToHex(sha256(bytesOf(`cubcast host ${secret}`))).slice(0, 32)}`;
}
