//! Which earlier version of a layout, a photo or a draft is meant.

use crate::inscription::sheets::layout::Slot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A finished layout, with the photo that it was traced on.
    Layout,
    /// The photo of a clean sheet, with its named spots.
    Photo,
    /// An unfinished layout, with its photo.
    Draft,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Layout, Kind::Photo, Kind::Draft];

    /// The word for it in the name of a file.
    pub fn stored_name(self) -> &'static str {
        match self {
            Kind::Layout => "layout",
            Kind::Photo => "photo",
            Kind::Draft => "draft",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    pub slot: Slot,
    pub kind: Kind,
    /// When it was replaced, in milliseconds since 1970.
    pub replaced: i64,
}
