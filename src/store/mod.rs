//! The data folder, with its files, locks and threads: the storage that the core is handed.

pub mod album;
pub mod backup;
mod continued;
pub mod copies;
pub mod disk;
mod earlier;
mod exclusive;
mod folder;
pub mod fonts;
pub mod history;
pub mod import;
mod my_box;
pub mod phone_keys;
pub mod play_files;
pub mod prefs;
pub mod read;
mod restore;
pub mod save_file;
mod saver;
mod sessions;
pub mod sheet_files;
mod spare;
pub mod system;
#[cfg(test)]
mod tests;
pub mod trash;
mod trial;
mod user_data;
pub mod whole_file;

pub use earlier::Preview;
pub use folder::Folder;
pub use my_box::Clash;
pub use sessions::Detour;
pub use user_data::{ChangedValue, Opened, Resumed, UserData};
