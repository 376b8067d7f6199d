mod folder;
mod releases;
mod variants;
