/** Starts the wasm. The script that wasm-bindgen generates defines it. */
declare function wasm_bindgen(options: { module_or_path: Response | ArrayBuffer }): Promise<unknown>;
