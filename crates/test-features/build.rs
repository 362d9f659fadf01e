//! Rebuilds every crate's tests when the corpus changes, as they list its files while they compile.

fn main() {
    println!("cargo::rerun-if-changed=../../corpus");
}
