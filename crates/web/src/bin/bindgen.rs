//! `bindgen MODULE FOLDER` writes the JavaScript and the types through which the page calls `MODULE`.
//!
//! It stands in for the `wasm-bindgen` command, which would have to be installed in just the version
//! of the lock file.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let [module, folder] = &arguments[..] else {
        return Err("usage: bindgen MODULE FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.remove_name_section(true).generate(folder)?)
}
