mod folder;
mod variants;
