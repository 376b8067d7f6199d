//! Twilight Imperium as figures.

pub mod galaxy;
