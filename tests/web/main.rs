//! What the web page asks of Rust, run natively. `crates/web/tests` drives the page itself.

mod checking;
mod links;
mod scenes;
mod searches;
mod training;
