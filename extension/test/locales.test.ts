import assert from "node:assert/strict";
import { test } from "node:test";
import english from "../static/_locales/en/messages.json";
import chinese from "../static/_locales/zh_CN/messages.json";

const placeholders = (messages: Record<string, { message: string }>) =>
  Object.entries(messages).map(([name, { message }]) => [name, message.match(/\$\d/g)?.sort()]);

test("Chinese has every English message, with the same placeholders", () => {
  assert.deepEqual(placeholders(chinese), placeholders(english));
});
