//! What a screen asks of the app. Screens queue requests, and the app carries them out after the
//! pass, so nothing changes while it is being drawn.

use crate::formats::bundle::SharedSheet;
use crate::formats::card_photos::SharedCard;
use crate::formats::earlier::Version;
use crate::formats::spots::SharedPhoto;
use crate::imperium;
use crate::inscription::game_box::BoxEdit;
use crate::inscription::sheets::layout::{Draft, Slot};
use crate::inscription::{Challenge, Game, Layout, Setup};
use crate::journal::{Actor, Seat};
use crate::screens::{Objection, Order, Screens};
use crate::session::album::Wanted;
use crate::store::prefs::Table;
use crate::text::topics::Topic;
use crate::ui::inscription::Way;
use crate::ui::share::Share;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;

pub enum Request {
    /// An offer that was taken, and who was looking.
    Inscription(Actor, Order<Game>),
    Imperium(Order<imperium::Imperium>),
    /// Opens Imperium's setup with that table, or else with the last one.
    NewImperium(Option<imperium::Setup>),
    StartImperium(imperium::Setup, Option<imperium::galaxy::Galaxy>),
    Home,
    NewInscription(Way),
    ScoreOnly,
    Rematch {
        setup: Setup,
        house_box: bool,
        same_deal: Option<Challenge>,
    },
    History,
    Correct(super::screens::Edit),
    /// An import has changed the data folder.
    Imported,
    OpenDataFolder,
    /// This and `RestoreGame` hold all the saves of one game.
    DeleteGame(Vec<PathBuf>),
    RestoreGame(Vec<PathBuf>),
    Battle,
    Galaxy,
    /// Opens the review of that save, or else of the open game.
    Review(Option<PathBuf>),
    /// Closes the page on top.
    Back,
    Share(Box<Share>),
    /// Opens the rules at that topic, or else at the one for what is on screen.
    Rules(Option<Topic>),
    StartInscription {
        /// The way in that is to remember this table, if any.
        way: Option<Way>,
        table: Table,
    },
    AskForFile(FilePurpose),
    File(FilePurpose, PathBuf),
    /// The same, once the user has agreed to replace what is there.
    Replace(FilePurpose, PathBuf),
    Settings,
    OpenBox,
    EditBox(Vec<BoxEdit>),
    Sheet(SheetRequest),
    /// Opens the table display, or closes it.
    ToggleDisplay,
    ShowPhones,
    Phones(PhoneRequest),
    Tell(String),
    /// Tells why not, with a way to the rule.
    Refuse(Objection),
    Warn(String),
    /// Goes through with leaving a game that could not be saved.
    Abandon(Exit),
}

pub enum PhoneRequest {
    On(IpAddr),
    /// On the address that phones most likely reach.
    OnLikeliest,
    Off,
    Release(Seat),
    /// Whether a phone gets what it asks for.
    Answer(crate::screens::viewer::Request, bool),
}

pub enum SheetRequest {
    /// Opens the studio on a new draft, and perhaps asks for its photo.
    Begin {
        draft: Box<Draft>,
        photo: bool,
    },
    Edit(Slot),
    KeepDraft(Box<Draft>),
    KeepPhoto(Slot, Vec<u8>),
    Try(Arc<Layout>),
    Publish(Arc<Layout>),
    Put(SharedSheet),
    PutPhoto(SharedPhoto),
    PutCardPhoto(SharedCard),
    /// Deletes a draft, or brings it back.
    ToggleDraft(Slot),
    Withdraw(Slot),
    /// Lists what has been replaced of that sheet.
    ShowEarlier(Slot),
    BringBack(Version),
}

/// What a file is wanted for.
#[derive(Clone, PartialEq, Eq)]
pub enum FilePurpose {
    Open,
    SaveAs,
    ImportBox,
    /// A BG Stats file, a save or a backup.
    ImportPlays,
    Backup,
    ExportBox {
        photos: bool,
    },
    /// For the studio.
    Photo,
    /// For the album.
    SheetPhoto(Wanted),
    /// Holds the picture, as SVG.
    Picture(Arc<str>),
    Export {
        extension: &'static str,
        bytes: Arc<[u8]>,
    },
}

impl FilePurpose {
    /// What a file that is to be written ends in, unless its name says otherwise.
    pub fn extension(&self) -> Option<&'static str> {
        match self {
            FilePurpose::Open
            | FilePurpose::ImportBox
            | FilePurpose::ImportPlays
            | FilePurpose::Photo
            | FilePurpose::SheetPhoto(_) => None,
            FilePurpose::SaveAs => Some(crate::store::Folder::SAVE_EXTENSION),
            FilePurpose::ExportBox { .. } => Some("ron"),
            FilePurpose::Picture(_) => Some("png"),
            FilePurpose::Backup => Some("zip"),
            FilePurpose::Export { extension, .. } => Some(extension),
        }
    }

    pub fn reads(&self) -> bool {
        self.extension().is_none()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Home,
    Quit,
}

/// A game that the window plays.
pub trait Played: Screens {
    /// The request that carries an order out, for whoever was looking.
    fn request(viewer: Actor, order: Order<Self>) -> Request;
}

impl Played for Game {
    fn request(viewer: Actor, order: Order<Game>) -> Request {
        Request::Inscription(viewer, order)
    }
}

impl Played for imperium::Imperium {
    fn request(_: Actor, order: Order<Self>) -> Request {
        Request::Imperium(order)
    }
}
