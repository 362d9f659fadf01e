//! All that the web page asks of the other crates, as plain data that crosses into JavaScript.
//!
//! The page holds a puzzle and its moves as a [`link`], and hands that back with every question, so
//! nothing here has any state. `bindings.rs` exports the functions from WebAssembly, with their types
//! for TypeScript. The page's own code is in `page/`.
//!
//! | The page | Uses | On |
//! |---|---|---|
//! | Deals, shows and edits a puzzle | [`deal`], [`scene`], [`edit`] | its own thread |
//! | Sets and scores drills and daily puzzles | [`drill`], [`score`] | its own thread |
//! | Coaches, and shows the optimum | [`coaching`], [`search`] | a worker |
//! | Reads and answers an input | [`input`], [`answers`] | a worker |
//! | Writes files, and checks proofs | [`export`], [`proofs`] | a worker |
//! | Checks the output of someone's program | [`checking`] | a worker |

pub mod answers;
#[cfg(target_family = "wasm")]
mod bindings;
pub mod checking;
pub mod coaching;
pub mod deal;
pub mod drill;
pub mod edit;
pub mod export;
pub mod input;
pub mod link;
pub mod message;
pub mod proofs;
pub mod scene;
pub mod score;
pub mod search;

/// The largest garden that the page takes. Its link is then 667 kB, and some browsers stop at 1 MB.
pub const MAX_SIDE: usize = 2001;

/// The longest input or proof that the page takes, in bytes.
pub const MAX_BYTES: usize = 16 << 20;

/// The most moves in a link or a save. Drawing many more would hold up the page.
pub const MAX_MOVES: usize = 100_000;

/// The most cases that the page lists. Some browsers cannot scroll through many more.
pub const MAX_CASES: usize = 250_000;
