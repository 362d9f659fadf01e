//! The claims about the readers that the tests make too, on inputs of their own.

#[path = "../../tests/formats/judge/decorated.rs"]
pub mod decorated;
#[path = "../../tests/formats/cube/claims.rs"]
pub mod games;
#[path = "../../tests/formats/judge/claims.rs"]
pub mod judge;
#[path = "../../tests/formats/proof/claims.rs"]
pub mod proofs;
