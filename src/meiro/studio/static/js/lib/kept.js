// The browser's own copies of uploaded files, so that an address still works after the server has been restarted.

const MOST_FILES = 24;

const store = () => caches.open("files");

export async function keepFile(key, file) {
  const files = await store();
  await files.put(`files/${key}`, new Response(file, { headers: { name: encodeURIComponent(file.name) } }));
  for (const old of (await files.keys()).slice(0, -MOST_FILES)) await files.delete(old);
}

export async function keptFile(key) {
  const copy = await (await store()).match(`files/${key}`);
  if (!copy) return null;
  const blob = await copy.blob();
  return new File([blob], decodeURIComponent(copy.headers.get("name")), { type: blob.type });
}
