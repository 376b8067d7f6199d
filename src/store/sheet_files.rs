//! The owner's sheets: finished layouts, drafts, and the photo beside each.

use super::folder::files_in;
use super::spare::SpareList;
use super::{Folder, album, disk, earlier, read, whole_file};
use crate::formats::bundle::SharedSheet;
use crate::formats::earlier::{Kind, Version};
use crate::formats::{FileError, Problem, layouts, or_report, photos, ron_file};
use crate::inscription::Layout;
use crate::inscription::sheets::layout::{Draft, Slot};
use crate::session::album::TracedPhoto;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How deep a layout's file gives each item a line of its own.
const LINE_DEPTH: usize = 3;

pub struct SheetFiles {
    folder: Folder,
    /// Each layout with its file, which the owner may have named.
    layouts: Vec<(Arc<Layout>, PathBuf)>,
    /// Each layout's and draft's file as this window last read or wrote it.
    seen: HashMap<PathBuf, String>,
    /// Files that something else had changed, until the user is told.
    pub conflicts: Vec<FileError>,
    /// The drafts that are newer than their files. They stand in for those until they are written.
    unwritten: Vec<Draft>,
    spare: SpareList<Draft>,
}

fn photo_beside(path: &Path) -> PathBuf {
    path.with_extension("jpg")
}

pub(super) fn file_name((sheet, edition): Slot) -> String {
    format!("{sheet:?}-{edition:?}.ron").replace(['(', ')'], "").to_lowercase()
}

fn at<T>(path: &Path, work: impl FnOnce(&Path) -> Result<T, Problem>) -> Result<T, FileError> {
    work(path).map_err(|problem| problem.at(path))
}

/// Gives a layout's file this photo, or none.
fn set_photo(layout_file: &Path, photo: Option<&[u8]>) -> Result<(), FileError> {
    whole_file::write_or_remove(&photo_beside(layout_file), photo)
}

fn read_photo(layout_file: &Path) -> Result<Option<Vec<u8>>, FileError> {
    at(&photo_beside(layout_file), |path| {
        path.exists().then(|| read::bytes(path, photos::KEPT_MEGABYTES)).transpose()
    })
}

impl SheetFiles {
    /// A file that is not sound is reported and left out.
    pub fn open(folder: &Folder) -> (SheetFiles, Vec<FileError>) {
        let (spare, unwritten) = SpareList::find(folder, "drafts");
        let mut sheet_files = SheetFiles {
            unwritten,
            spare,
            folder: folder.clone(),
            layouts: Vec::new(),
            seen: HashMap::new(),
            conflicts: Vec::new(),
        };
        let mut errors = sheet_files.read_again();
        errors.extend(sheet_files.write_drafts().err());

        (sheet_files, errors)
    }

    /// Takes the layouts as the disk has them now, and returns why any file was left out.
    pub fn read_again(&mut self) -> Vec<FileError> {
        let mut errors = Vec::new();
        self.layouts.clear();
        errors.extend(crate::store::folder::unreadable(&self.folder.sheets()));
        for path in files_in(&self.folder.sheets(), "ron") {
            match self.read(&path).and_then(|text| layouts::parse(&text)) {
                Ok(layout) if layout.draft.house => errors.push(Problem::HouseBox.at(&path)),
                Ok(layout) if self.layout(layout.slot()).is_some() => {
                    errors.push(Problem::SecondLayout.at(&path))
                }
                Ok(layout) => self.layouts.push((layout.into(), path)),
                Err(problem) => errors.push(problem.at(&path)),
            }
        }
        errors
    }

    fn read(&mut self, path: &Path) -> Result<String, Problem> {
        let text = read::text(path)?;
        self.seen.insert(path.to_owned(), text.clone());
        Ok(text)
    }

    /// Before a file is replaced or removed: keeps a copy, if it is not as this window knows it.
    fn set_aside_if_changed(&mut self, path: &Path) -> Result<(), Problem> {
        let as_seen = read::text(path).is_ok_and(|text| self.seen.get(path) == Some(&text));
        if path.exists() && !as_seen {
            let kept = path.with_extension(format!("{:08x}.conflict", rand::random::<u32>()));
            std::fs::copy(path, &kept)?;
            self.conflicts.push(Problem::SetAside(kept).at(path));
        }
        Ok(())
    }

    fn write(&mut self, path: &Path, draft: &Draft) -> Result<(), Problem> {
        let text = ron_file::pretty(draft, LINE_DEPTH)?;
        self.set_aside_if_changed(path)?;
        whole_file::write(path, &text)?;
        self.seen.insert(path.to_owned(), text);
        Ok(())
    }

    /// Removes the file of a layout or a draft, with its photo.
    fn discard(&mut self, path: &Path) -> Result<(), FileError> {
        at(path, |path| self.set_aside_if_changed(path))?;
        whole_file::write_or_remove(path, None)?;
        set_photo(path, None)
    }

    pub fn layouts(&self) -> impl Iterator<Item = &Arc<Layout>> {
        self.layouts.iter().map(|(layout, _)| layout)
    }

    pub fn layout(&self, slot: Slot) -> Option<&Arc<Layout>> {
        self.layouts().find(|layout| layout.slot() == slot)
    }

    fn file(&self, slot: Slot) -> Option<&Path> {
        let (_, path) = self.layouts.iter().find(|(layout, _)| layout.slot() == slot)?;
        Some(path)
    }

    /// Where a slot's layout is, or would be written.
    fn layout_file(&self, slot: Slot) -> PathBuf {
        self.file(slot).map_or_else(|| self.folder.sheets().join(file_name(slot)), Path::to_owned)
    }

    fn draft_file(&self, slot: Slot) -> PathBuf {
        self.folder.drafts().join(file_name(slot))
    }

    /// Where the photo under a layout would be, if the stored layout still lies where that one does.
    pub fn photo_under(&self, layout: &Layout) -> Option<PathBuf> {
        let stored = self.layout(layout.slot())?;
        if layout.draft.house || stored.cells != layout.cells {
            return None;
        }
        self.file(layout.slot()).map(photo_beside)
    }

    /// The photos that the layouts were traced on, where they are still there.
    pub fn traced_photos(&self) -> BTreeMap<Slot, TracedPhoto> {
        let mut photos = BTreeMap::new();
        for layout in self.layouts() {
            if let Some(path) = self.photo_under(layout).filter(|path| path.exists()) {
                photos.insert(layout.slot(), TracedPhoto { path, spots: layout.printed_assets() });
            }
        }
        photos
    }

    pub fn draft_photo(&self, slot: Slot) -> PathBuf {
        photo_beside(&self.draft_file(slot))
    }

    pub fn has_draft(&self, slot: Slot) -> bool {
        self.unwritten_draft(slot).is_some() || self.draft_file(slot).exists()
    }

    fn unwritten_draft(&self, slot: Slot) -> Option<&Draft> {
        self.unwritten.iter().rfind(|draft| draft.slot() == slot)
    }

    pub fn read_draft(&mut self, slot: Slot) -> Result<Draft, FileError> {
        if let Some(draft) = self.unwritten_draft(slot) {
            return Ok(draft.clone());
        }

        at(&self.draft_file(slot), |path| {
            let draft = layouts::parse_draft(&self.read(path)?)?;
            if draft.slot() == slot { Ok(draft) } else { Err(Problem::SecondLayout) }
        })
    }

    /// A draft that cannot be written still holds, and goes to a spare copy.
    pub fn keep_draft(&mut self, draft: &Draft) -> Result<(), FileError> {
        self.unwritten.retain(|older| older.slot() != draft.slot());
        let written = at(&self.draft_file(draft.slot()), |path| self.write(path, draft));
        if written.is_err() {
            self.unwritten.push(draft.clone());
        }
        self.spare.keep(&self.folder, &self.unwritten);
        written
    }

    /// Tries again to write the drafts that could not be.
    pub fn write_drafts(&mut self) -> Result<(), FileError> {
        while let Some(draft) = self.unwritten.first().cloned() {
            let path = self.draft_file(draft.slot());
            // An earlier run left this one, and the file may have changed since.
            if path.exists() && !self.seen.contains_key(&path) {
                earlier::keep(&self.folder, draft.slot(), Kind::Draft, &path)?;
                at(&path, |path| self.read(path))?;
            }
            at(&path, |path| self.write(path, &draft))?;
            self.unwritten.remove(0);
            self.spare.keep(&self.folder, &self.unwritten);
        }
        Ok(())
    }

    pub fn keep_draft_photo(&self, slot: Slot, photo: &[u8]) -> Result<(), FileError> {
        if self.draft_photo(slot).exists() {
            earlier::keep(&self.folder, slot, Kind::Draft, &self.draft_file(slot))?;
        }
        set_photo(&self.draft_file(slot), Some(photo))
    }

    /// Starts a draft as a copy of the finished layout, with its photo.
    pub fn reopen(&mut self, slot: Slot) -> Result<(), FileError> {
        let Some((layout, file)) = self.layout(slot).zip(self.file(slot)) else { return Ok(()) };
        set_photo(&self.draft_file(slot), read_photo(file)?.as_deref())?;
        self.keep_draft(&layout.draft.clone())
    }

    fn deleted_file(&self, slot: Slot) -> PathBuf {
        self.draft_file(slot).with_extension("deleted.ron")
    }

    pub fn has_deleted_draft(&self, slot: Slot) -> bool {
        self.deleted_file(slot).exists()
    }

    /// Deletes a slot's draft, or brings the last deleted one back.
    pub fn toggle_draft(&mut self, slot: Slot) -> Result<(), FileError> {
        self.write_drafts()?;

        let files = (self.draft_file(slot), self.deleted_file(slot));
        let (from, to) = if self.has_draft(slot) { files } else { (files.1, files.0) };
        earlier::keep(&self.folder, slot, Kind::Draft, &to)?;
        set_photo(&to, read_photo(&from)?.as_deref())?;
        at(&from, |from| Ok(disk::rename(from, &to)?))?;
        set_photo(&from, None)
    }

    /// Takes a layout out of play. It stays as the draft, or else as an earlier version.
    pub fn withdraw(&mut self, slot: Slot) -> Result<(), FileError> {
        let Some(file) = self.file(slot).map(Path::to_owned) else { return Ok(()) };
        if self.has_draft(slot) {
            earlier::keep(&self.folder, slot, Kind::Layout, &file)?;
        } else {
            self.reopen(slot)?;
        }
        self.discard(&file)?;
        self.layouts.retain(|(layout, _)| layout.slot() != slot);
        Ok(())
    }

    /// Whether the stored layout is this one, and lies on its photo if it comes with one.
    pub fn has(&self, SharedSheet { layout, photo }: &SharedSheet) -> bool {
        let stored_photo = || read_photo(&self.layout_file(layout.slot())).unwrap_or_default();
        self.layout(layout.slot()).is_some_and(|stored| stored.draft == layout.draft)
            && (photo.is_none() || *photo == stored_photo())
    }

    /// Whether that would only give the stored layout the photo that it lacks.
    pub fn lacks_only_the_photo(&self, SharedSheet { layout, .. }: &SharedSheet) -> bool {
        let photo = read::kept_photo(&photo_beside(&self.layout_file(layout.slot())));
        self.has(&SharedSheet { layout: layout.clone(), photo: None })
            && !matches!(photo, Ok(Some(_)))
    }

    /// Stores a layout, and keeps the one that was in its slot as an earlier version. The photo stays
    /// unless another comes with it. A file that could not be read is never written over.
    pub fn put(&mut self, sheet: SharedSheet) -> Result<(), FileError> {
        self.read_again();
        if self.has(&sheet) {
            return Ok(());
        }
        let SharedSheet { layout, photo } = sheet;
        let slot = layout.slot();
        let file = self.layout_file(slot);
        if self.file(slot).is_none() && file.exists() {
            return Err(Problem::Exists.at(&file));
        }
        earlier::keep(&self.folder, slot, Kind::Layout, &file)?;
        at(&file, |path| self.write(path, &layout.draft))?;
        self.layouts.retain(|(other, _)| other.slot() != slot);
        self.layouts.push((layout, file.clone()));
        if photo.is_some() { set_photo(&file, photo.as_deref()) } else { Ok(()) }
    }

    pub fn earlier_versions(&self, slot: Slot) -> Vec<Version> {
        earlier::list(&self.folder, slot)
    }

    pub fn previews(&self, slot: Slot) -> Vec<earlier::Preview> {
        let versions = self.earlier_versions(slot).into_iter();
        versions.map(|version| earlier::preview(&self.folder, version)).collect()
    }

    /// Call [`read_again`](Self::read_again) afterwards.
    pub fn bring_back(&mut self, version: &Version) -> Result<(), FileError> {
        self.write_drafts()?;

        let path = match version.kind {
            Kind::Layout => self.layout_file(version.slot),
            Kind::Photo => album::spots_file(&self.folder, version.slot),
            Kind::Draft => self.draft_file(version.slot),
        };
        earlier::bring_back(&self.folder, *version, &path)
    }

    /// Finishes a draft.
    pub fn publish(&mut self, layout: Arc<Layout>) -> Result<(), FileError> {
        self.write_drafts()?;
        let slot = layout.slot();
        self.put(SharedSheet { layout, photo: read_photo(&self.draft_file(slot))? })?;
        self.discard(&self.draft_file(slot))
    }

    /// A photo that cannot be read is added to `left_out`, and its layout goes without it.
    pub fn shared(&self, with_photos: bool, left_out: &mut Vec<FileError>) -> Vec<SharedSheet> {
        let mut shared = Vec::new();
        for (layout, file) in &self.layouts {
            let photo = if with_photos { read::kept_photo(&photo_beside(file)) } else { Ok(None) };
            let photo = or_report(photo, left_out);
            shared.push(SharedSheet { layout: layout.clone(), photo });
        }
        shared
    }
}
