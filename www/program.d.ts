/** One build of the site, as `scripts/lib/name-release.sh` lists it in the page. */
interface Release {
  id: string;
  /** By the name of the bin. `bytes` is the two files together, uncompressed. */
  programs: Record<string, { script: string; wasm: string; bytes: number }>;
}

/** What `src/shell/page.rs` exports. */
interface Program {
  enter(loader: Loader, handover: object): void;
  bookmark(): string | undefined;
  leave(): object | undefined;
  state(): string;
}

/** What `src/main.rs` adds to that. */
interface HubProgram extends Program {
  workSettings(errand: string): string;
}

/** What `src/shell/loader.rs` calls. */
interface Loader {
  askFor(program: string | undefined): void;
  workSettings(errand: string): string | undefined;
}

/** What wasm-bindgen's script defines. Calling it instantiates the wasm, and runs `main`. */
type Bindings = Program & ((options: { module_or_path: object }) => Promise<unknown>);
