// The notices that the libraries and the font ask to have kept with the page or the command.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface Library {
  name: string;
  folder: string;
  terms: string;
}

interface Crate {
  name: string;
  version: string;
  source: string | null;
  license: string;
  manifest_path: string;
}

const WASM = "wasm32-unknown-unknown";

const STANDARD_LIBRARY =
  "== The Rust standard library\n\nCopyright (c) The Rust Project Contributors, under the MIT licence above.";

const cargo = (command: string): string =>
  execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 });

/** The other people's crates that are linked into the workspace's crate `root`. */
function crates(root: string, target: string): Library[] {
  const tree = cargo(
    `tree -p ${root} --target ${target} --edges normal,no-proc-macro --prefix none`,
  );
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const metadata = cargo(`metadata --format-version 1 --filter-platform ${target}`);
  const { packages }: { packages: Crate[] } = JSON.parse(metadata);
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((it) => ({ name: it.name, folder: dirname(it.manifest_path), terms: it.license }));
}

/** An optional package is the type checker, which a library names as its peer. It is not bundled. */
interface Entry {
  dev?: boolean;
  devOptional?: boolean;
  optional?: boolean;
  license: string;
}

function packages(): Library[] {
  const lock: { packages: Record<string, Entry> } = JSON.parse(
    readFileSync("package-lock.json", "utf8"),
  );
  return Object.entries(lock.packages)
    .filter(([folder, it]) => folder !== "" && !(it.dev || it.devOptional || it.optional))
    .map(([folder, { license }]) => ({
      name: folder.replace("node_modules/", ""),
      folder,
      terms: license,
    }));
}

/** Where there is a choice of Apache or MIT, this takes MIT, whose text is short. */
function textOf({ folder, terms }: Library): string {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copyright|notice)/i.test(file));
  const offersMit = /MIT/.test(terms) && files.some((file) => /mit/i.test(file));
  const kept = files.filter((file) => !(offersMit && /apache/i.test(file)));
  if (kept.length === 0) return `Copyright its authors, under ${terms}. Its package has no notice.`;
  return kept.map((file) => readFileSync(join(folder, file), "utf8").trim()).join("\n\n");
}

export const ofThePage = (): string => notices([...packages(), ...crates("web", WASM)]);

export function ofTheCommand(): string {
  const host = execFileSync("rustc", ["--print", "host-tuple"], { encoding: "utf8" });
  return notices(crates("gridsolve", host.trim()));
}

function notices(libraries: Library[]): string {
  const namesByText = new Map<string, string[]>();
  for (const library of libraries) {
    const text = textOf(library);
    namesByText.set(text, [...(namesByText.get(text) ?? []), library.name]);
  }
  const texts = [...namesByText].map(([text, names]) => `== ${names.join(", ")}\n\n${text}`);
  return [...texts, STANDARD_LIBRARY].join("\n\n");
}
