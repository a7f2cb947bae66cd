import { keepFile, keptFile } from "./kept.js";

const ARRAYS = { uint8: Uint8Array, int32: Int32Array };

/** What the server refused, in words for the page, with the `position` of the fault where it has one. */
export class Refusal extends Error {
  constructor({ message, position = null, missing = null }) {
    super(message);
    Object.assign(this, { position, missing });
  }
}

async function send(name, options) {
  const response = await fetch(`api/${name}`, options).catch((error) => {
    if (error.name === "AbortError") throw error;
    throw new Refusal({ message: "The studio's server does not answer. Start it again with “meiro studio”." });
  });
  if (response.ok) return response;
  const unforeseen = { message: "Something went wrong in the studio's server; its terminal has the details." };
  throw new Refusal(await response.json().catch(() => unforeseen));
}

export const read = async (name) => (await send(name)).json();

/** Sends a file to the server, keeps a copy for the next visit, and returns the key by which orders name it. */
export async function upload(file, limit = Number.POSITIVE_INFINITY) {
  if (file.size > limit) {
    throw new Refusal({ message: `This file is larger than ${limit / 1e6} MB, the most that the studio takes.` });
  }
  const { key } = await (await send("files", { method: "POST", body: file })).json();
  await keepFile(key, file);
  return key;
}

export async function ask(name, question, options = {}, resent = []) {
  try {
    const response = await send(name, { ...options, method: "POST", body: JSON.stringify(question) });
    return unpack(await response.arrayBuffer());
  } catch (error) {
    const file = error.missing && !resent.includes(error.missing) && (await keptFile(error.missing));
    if (!file) throw error;
    await upload(file);
    return ask(name, question, options, [...resent, error.missing]);
  }
}

function unpack(buffer) {
  const length = new DataView(buffer).getUint32(0, true);
  const head = new TextDecoder().decode(new Uint8Array(buffer, 4, length));
  return JSON.parse(head, (_, value) =>
    value?.array ? new ARRAYS[value.array](buffer, 4 + length + value.offset, value.length) : value,
  );
}
