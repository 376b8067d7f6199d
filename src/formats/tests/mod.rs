mod boxes;
mod releases;
pub mod save;
mod variants;
