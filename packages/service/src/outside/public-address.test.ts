import { test } from "uvu";
import * as assert from "uvu/assert";
import { isPublicAddress } from "./public-address.ts";

// These are only classified. Nothing here opens a connection.
for (const [kind, addresses] of Object.entries({
  loopback: "127.0.0.1 127.255.0.9 0.0.0.0 ::1 ::",
  private: "10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 100.64.0.1 fd12:3456::1 fec0::1",
  "link-local": "169.254.1.1 fe80::1 fe80::1%eth0",
  "multicast or reserved": "224.0.0.1 255.255.255.255 240.0.0.1 198.18.0.1 ff02::1 2001:db8::1",
  "IPv4 inside IPv6": "::ffff:10.0.0.1 ::ffff:7f00:1 ::7f00:1 64:ff9b::a00:1 64:ff9b:1::a00:1 2002:7f00:1:: 2001::1",
  malformed: "kitchen 1.2.3.4.5",
})) {
  test(`${kind} addresses are not public`, () => {
    assert.equal(addresses.split(" ").filter(isPublicAddress), []);
  });
}

test("addresses on the internet are public, in any form", () => {
  const addresses = ["11.0.0.1", "172.32.0.1", "2a00::1", "::ffff:11.0.0.1", "64:ff9b::b00:1"];
  assert.equal(addresses.filter(isPublicAddress), addresses);
});

test.run();
