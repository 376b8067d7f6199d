//! Tests of the built program, and of the source tree as a whole.

mod commands;
mod imperium;
mod layers;
mod limits;
mod scan;
