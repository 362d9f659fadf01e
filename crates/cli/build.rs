//! Rebuilds the tests when the corpus changes.

fn main() {
    // The tests find their cases as they compile, so a new file must cause a rebuild.
    println!("cargo::rerun-if-changed=../../corpus");
}
