import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";

/** Waits for what must happen. It gives up only so that a broken test ends. */
export async function until(condition) {
  for (let waits = 0; waits < 3000; waits++) {
    if (await condition()) return;
    await setTimeout(10);
  }
  throw new Error(`This never came true: ${condition}`);
}

/** A receiver on loopback. Set `answer` to change how it replies. */
export async function standIn() {
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    site.heard.push({ path: request.url, headers: request.headers, body, at: Date.now() });
    site.answer(response, request);
  });
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }).unref(), "listening");
  const site = {
    url: `http://127.0.0.1:${server.address().port}`,
    heard: [],
    json: () => site.heard.map(({ body }) => JSON.parse(body)),
    answer: (response) => response.end(),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return site;
}

/** A browser's half of Web Push, written from RFC 8291 so that it shares no code with the sender. */
export function pushSubscription(address) {
  const keys = createECDH("prime256v1");
  const own = keys.generateKeys();
  const secret = randomBytes(16);
  const derive = (key, salt, info, bytes) => Buffer.from(hkdfSync("sha256", key, salt, info, bytes));
  return {
    fields: { kind: "push", address, publicKey: own.toString("base64url"), secret: secret.toString("base64url") },
    decrypt(body) {
      const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
      const info = Buffer.concat([Buffer.from("WebPush: info\0"), own, sender]);
      const shared = derive(keys.computeSecret(sender), secret, info, 32);
      const key = derive(shared, salt, "Content-Encoding: aes128gcm\0", 16);
      const nonce = derive(shared, salt, "Content-Encoding: nonce\0", 12);
      const cipher = createDecipheriv("aes-128-gcm", key, nonce).setAuthTag(sealed.subarray(-16));
      const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
      return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
    },
  };
}

/** The claims of a VAPID header, if the server with this key signed it. */
export function signedClaims(authorization, pushKey) {
  const [, signed, signature, named] = /^vapid t=(.+)\.([\w-]+), k=(.+)$/.exec(authorization);
  const point = Buffer.from(pushKey, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const proof = Buffer.from(signature, "base64url");
  const valid = named === pushKey && verify("sha256", Buffer.from(signed), { key, dsaEncoding: "ieee-p1363" }, proof);
  return valid ? JSON.parse(Buffer.from(signed.split(".")[1], "base64url")) : undefined;
}
