mod folder;
mod sessions;
