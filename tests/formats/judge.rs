//! The judge's formats: reading, strict reading and writing.

mod answers;
mod claims;
mod decorated;
mod errors;
mod kind;
mod reading;
mod slips;
mod strict;
