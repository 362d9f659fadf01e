// The Rust crates, ready to call on the page's own thread. Anything that may take long goes to a `Lane`.

import "./browser";
import start from "#bindings";

export * from "#bindings";

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(document.getElementById("module")?.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

export const module = await compile();
await start({ module_or_path: module });
