/** One build of the site, as `scripts/lib/name-release.sh` lists it in the page. */
interface Release {
  id: string;
  /** By the name of the bin. `bytes` is the two files together, uncompressed. */
  programs: Record<string, { script: string; wasm: string; bytes: number }>;
  /** The name of the hub's program. */
  hub: string;
  /** Each file of words is `<folder>/<language>-<area>.json`. The page's own English comes with it. */
  words: { folder: string; languages: string[]; areas: string[]; english: Record<string, string> };
}

/** A language, as far as one program needs it. `src/platform/language.rs` calls it. */
interface Tongue {
  /** As links and saves spell it. */
  code: string;
  tag: string;
  page: Record<string, string>;
  list(area: string): string[];
  isOne(count: number): boolean;
  number(number: number): string;
  date(day: string): string;
}

/** One of ours has the id of its cause among the page's words. */
interface Failure extends Error {
  id?: string;
  values?: Record<string, unknown>;
}

/** What `src/shell/page.rs` exports. */
interface Program {
  enter(loader: Loader, handover: object, tongue: Tongue): void;
  bookmark(): string | undefined;
  leave(): object | undefined;
  state(): string;
}

/** What `src/main.rs` adds to that. */
interface HubProgram extends Program {
  workSettings(errand: string, tongue: Tongue): string;
}

/** What `src/shell/loader.rs` calls. */
interface Loader {
  askFor(program: string | undefined): void;
  workSettings(errand: string): string | undefined;
  offerToChangeLanguage(setting: string | undefined): void;
  overruleLinkedLanguage(): void;
}

/** What wasm-bindgen's script defines. Calling it instantiates the wasm, and runs `main`. */
type Bindings = Program & ((options: { module_or_path: object }) => Promise<unknown>);
