//! `bind MODULE DIR` writes a WebAssembly module and its JavaScript bindings to DIR. The binding
//! generator must match the `wasm-bindgen` version in the lock file. This tool always does, unlike
//! an installed `wasm-bindgen`.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: bind MODULE DIR".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("tilefall").web(true)?.typescript(true);
    Ok(bindgen.omit_default_module_path(false).remove_name_section(true).generate(folder)?)
}
