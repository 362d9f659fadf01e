//! Rebuilds the tests when the corpus changes, and spares the binary a shared library.

use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    // The tests find their cases as they compile, so a new file must cause a rebuild.
    println!("cargo::rerun-if-changed=../../corpus");
    link_the_unwinder_statically();
}

/// Loading `libgcc_s` takes a tenth of a short run. Where the linker has the same code as an
/// archive, using that leaves the shared library unneeded.
fn link_the_unwinder_statically() {
    let target = env::var("TARGET").unwrap_or_default();
    if !target.ends_with("-linux-gnu") || env::var("HOST") != Ok(target) {
        return;
    }
    let found = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output();
    if found.is_ok_and(|found| Path::new(String::from_utf8_lossy(&found.stdout).trim()).is_file()) {
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    }
}
