//! The tests find their cases in `corpus/` as they compile, so a new file must cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=../../corpus");
}
