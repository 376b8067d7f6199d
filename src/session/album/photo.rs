//! One straightened photo of a blank sheet: its spots, its tokens, and what they look like.

use super::{Album, PhotoStorage, Stamp};
use crate::formats::{FileError, photos};
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::{Area, Point, PrintedAsset, SIZE, Slot, Spots};
use crate::session::Services;
use crate::vision::{self, ALIKE, Appearance, Blank, Circle, NEARLY_ALIKE, Query, distance};
use image::RgbImage;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::sync::{Arc, Once, OnceLock};

/// Tokens that are less alike than this suggest nothing.
const SIMILAR: f32 = 0.8;
/// In millimetres, for a spot on a sheet where no token was found.
const USUAL_RADIUS: f32 = 4.5;
/// In millimetres: by how much a finger may miss a token's edge. Any further, and it may be on a
/// neighbour that nobody has named yet.
const MISS: f32 = 2.5;

/// A round place on a sheet, in millimetres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Token {
    pub at: Point,
    pub radius: f32,
}

impl Token {
    pub fn of(spot: &PrintedAsset) -> Token {
        Token { at: spot.at, radius: spot.radius }
    }

    pub fn around(at: Point) -> Token {
        Token { at, radius: USUAL_RADIUS }
    }

    pub fn named(self, asset: Asset) -> PrintedAsset {
        PrintedAsset { at: self.at, radius: self.radius, asset, follows: false }
    }

    /// Whether a tap on that point counts as a tap on this token.
    pub fn is_near(self, point: Point) -> bool {
        distance(self.at, point) <= 1.3 * self.radius
    }

    /// It is rounded to a tenth of a millimetre, which keeps the files readable.
    pub(super) fn found(circle: Circle) -> Token {
        let millimetres = |fraction: f32| (fraction * SIZE[0] * 10.0).round() / 10.0;
        let at = [0, 1].map(|axis| millimetres(circle.at[axis]).clamp(0.0, SIZE[axis]));
        Token { at, radius: millimetres(circle.radius) }
    }

    pub fn circle(self) -> Circle {
        let at = self.at.map(|millimetres| millimetres / SIZE[0]);
        Circle { at, radius: self.radius / SIZE[0] }
    }
}

/// A decoded photo, and the tokens that were found on it.
pub(super) struct Study {
    pub picture: RgbImage,
    pub tokens: Vec<Circle>,
    blank: OnceLock<Blank>,
}

impl Study {
    /// The picture, ready to be looked for in photos of the marked sheet.
    pub fn blank(&self) -> &Blank {
        self.blank.get_or_init(|| Blank::new(&self.picture))
    }
}

#[derive(Clone)]
pub struct Photo {
    pub slot: Slot,
    pub path: PathBuf,
    /// The size and the date that its file had when the album found it.
    stamp: Option<Stamp>,
    storage: Arc<dyn PhotoStorage>,
    /// The start of the names by which pages ask for it. No other photo has had it, so a browser may keep what it fetched.
    stem: String,
    /// What its owner has named and outlined.
    pub own: Spots,
    /// The spots of the layout that was traced on it.
    pub traced: Option<Vec<PrintedAsset>>,
    study: Arc<(Once, OnceLock<Studied>)>,
}

/// What is found on a photo, or why it cannot be read.
type Studied = Result<Study, Arc<FileError>>;

impl Photo {
    pub fn new(album: &Album, slot: Slot, path: PathBuf, own: Spots) -> Photo {
        let storage = album.0.storage.clone();
        Photo {
            slot,
            stamp: storage.stamp(&path),
            path,
            storage,
            stem: format!("sheet-{:08x}", album.0.services.random() as u32),
            own,
            traced: None,
            study: Arc::new((Once::new(), OnceLock::new())),
        }
    }

    pub(super) fn is_same_file(&self, other: &Photo) -> bool {
        self.path == other.path && self.stamp == other.stamp
    }

    pub(super) fn with_spots(&self, own: Spots) -> Photo {
        Photo { own, ..self.clone() }
    }

    /// It tells this photo from others of its sheet, on any computer.
    pub fn file_size(&self) -> Option<u64> {
        self.stamp.map(|stamp| stamp.size)
    }

    pub fn name(&self) -> String {
        format!("{}.jpg", self.stem)
    }

    pub fn cutout_name(&self, Token { at: [x, y], radius }: Token) -> String {
        format!("{}_{x:.1}_{y:.1}_{radius:.1}.png", self.stem)
    }

    pub(super) fn file(&self, name: &str) -> Option<Vec<u8>> {
        if name == self.name() {
            return self.storage.read_picture(&self.path).ok();
        }
        let numbers = name.strip_prefix(&self.stem)?.strip_suffix(".png")?.split('_').skip(1);
        let numbers: Vec<f32> = numbers.map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [x, y, radius] = numbers[..] else { return None };
        let is_on_sheet = (0.0..=SIZE[0]).contains(&x) && (0.0..=SIZE[1]).contains(&y);
        if !is_on_sheet || !PrintedAsset::RADII.contains(&radius) {
            return None;
        }
        let circle = Token { at: [x, y], radius }.circle();
        photos::png(vision::cut_out(&self.study().ok()?.picture, circle)).ok()
    }

    pub(super) fn start_study(&self, services: &Services) {
        self.study.0.call_once(|| {
            let photo = self.clone();
            services.run(Box::new(move || _ = photo.study().map(Study::blank)));
        });
    }

    /// Waits until the tokens are found. It fails if the file is no whole picture.
    pub(super) fn study(&self) -> Result<&Study, &Arc<FileError>> {
        let study = || {
            let bytes = self.storage.read_picture(&self.path);
            let picture = bytes
                .and_then(|bytes| photos::decode(&bytes, |_| {}))
                .map_err(|problem| problem.at_stored_photo(&self.path))?;
            Ok(Study { tokens: vision::find_tokens(&picture), picture, blank: OnceLock::new() })
        };
        self.study.1.get_or_init(study).as_ref()
    }

    /// Why the file is no whole picture, once the study has found that.
    pub fn damage(&self) -> Option<&FileError> {
        self.study.1.get()?.as_ref().err().map(Arc::as_ref)
    }

    /// `None` until the study is done, so that no tap waits for it.
    fn studied(&self) -> Option<&Study> {
        self.study.1.get()?.as_ref().ok()
    }

    /// Where a ring is to be expected: round each spot, and each token that has none.
    pub(super) fn ringable(&self, study: &Study) -> Vec<Circle> {
        let mut circles = study.tokens.clone();
        for spot in self.spots() {
            let own = Token::of(spot).circle();
            match circles.iter_mut().find(|circle| spot.covers(Token::found(**circle).at)) {
                Some(found) => found.radius = found.radius.max(own.radius),
                None => circles.push(own),
            }
        }
        circles
    }

    /// A named spot hides the traced one under it.
    pub fn spots(&self) -> impl Iterator<Item = &PrintedAsset> {
        let is_open =
            |traced: &&PrintedAsset| !self.own.named.iter().any(|named| named.covers(traced.at));
        self.own.named.iter().chain(self.traced.iter().flatten().filter(is_open))
    }

    pub fn spot_near(&self, point: Point) -> Option<PrintedAsset> {
        let near = self.spots().filter(|spot| Token::of(spot).is_near(point));
        let spot = near.min_by(|a, b| distance(a.at, point).total_cmp(&distance(b.at, point)))?;
        // On a crowded grid, the finger may be on the spot's unnamed neighbour.
        let is_on_another = self.unnamed().any(|token| distance(token.at, point) < token.radius);
        (spot.covers(point) || !is_on_another).then_some(*spot)
    }

    /// The tokens that the study found, or none until it is done.
    pub fn tokens(&self) -> impl Iterator<Item = Token> {
        self.studied().into_iter().flat_map(|study| &study.tokens).copied().map(Token::found)
    }

    pub fn unnamed(&self) -> impl Iterator<Item = Token> {
        self.tokens().filter(|token| !self.spots().any(|spot| spot.covers(token.at)))
    }

    /// The middle of the nearest spot or token, if a finger has only just missed that.
    pub fn meant(&self, point: Point) -> Point {
        let miss = |token: &Token| distance(token.at, point) - token.radius;
        let near =
            self.spots().map(Token::of).chain(self.unnamed()).filter(|token| miss(token) <= MISS);
        near.min_by(|a, b| miss(a).total_cmp(&miss(b))).map_or(point, |token| token.at)
    }

    /// The token under a finger, or else the place of the finger itself.
    pub fn token_near(&self, point: Point) -> Token {
        let near = self.tokens().filter(|token| token.is_near(point));
        let nearest = near.min_by(|a, b| distance(a.at, point).total_cmp(&distance(b.at, point)));
        nearest.unwrap_or(Token::around(point))
    }

    /// The other tokens with that name, or with none, that look the same or nearly so, the most alike
    /// first. Each comes with whether it looks the same.
    pub fn look_alikes(&self, token: Token, name: Option<Asset>) -> Vec<(Token, bool)> {
        let Some(Study { picture, .. }) = self.studied() else { return Vec::new() };
        let query = Query::of(picture, token.circle());
        let namesakes =
            self.own.named.iter().filter(|spot| Some(spot.asset) == name).map(Token::of);
        let others = self
            .unnamed()
            .filter(|_| name.is_none())
            .chain(namesakes)
            .filter(|other| distance(other.at, token.at) > token.radius);
        let mut alikes = Vec::from_iter(
            others.map(|other| (other, query.likeness(&Appearance::of(picture, other.circle())))),
        );
        alikes.retain(|&(_, likeness)| likeness >= NEARLY_ALIKE);
        alikes.sort_by(|a, b| b.1.total_cmp(&a.1));
        alikes.into_iter().map(|(other, likeness)| (other, likeness >= ALIKE)).collect()
    }

    /// The area that the app keeps itself at that place, if there is one.
    pub fn area_at(&self, point: Point) -> Option<Area> {
        let traced = self.traced.iter().flatten().find(|spot| spot.covers(point));
        match traced {
            Some(spot) => Area::of_traced(self.slot.0, spot),
            None => self.own.area_at(point),
        }
    }

    /// Whether that area is outlined or traced.
    pub fn has_area(&self, area: Area) -> bool {
        let is_in_it = |spot: &PrintedAsset| Area::of_traced(self.slot.0, spot) == Some(area);
        self.own.outlines.iter().any(|outline| outline.area == area)
            || self.traced.iter().flatten().any(is_in_it)
    }

    fn looks(&self) -> Vec<(Asset, Appearance)> {
        let Some(Study { picture, .. }) = self.studied() else { return Vec::new() };
        let look = |spot| Appearance::of(picture, Token::of(spot).circle());
        self.spots().map(|spot| (spot.asset, look(spot))).collect()
    }
}

fn likeliest(
    known: &[(Asset, Appearance)],
    picture: &RgbImage,
    token: Token,
    least: f32,
) -> Option<Asset> {
    let query = Query::of(picture, token.circle());
    let scored = known.iter().map(|(asset, look)| (*asset, query.likeness(look)));
    let alike = scored.filter(|(_, likeness)| *likeness >= least);
    alike.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(asset, _)| asset)
}

impl Album {
    /// The asset of the named spot, on any sheet, that a token looks most like.
    pub fn likeliest(&self, photo: &Photo, token: Token) -> Option<Asset> {
        let known: Vec<_> = self.photos().iter().flat_map(|photo| photo.looks()).collect();
        likeliest(&known, &photo.studied()?.picture, token, SIMILAR)
    }

    /// For a draft's photo: the spots that are named for its sheet, and each token that looks like a
    /// named spot or like one that is traced already. This takes seconds.
    pub fn recognise(&self, mut draft: Photo) -> Vec<PrintedAsset> {
        let photos = self.photos();
        for photo in photos.iter().map(Arc::as_ref).chain([&draft]) {
            // A photo that cannot be read only has nothing to compare.
            let _ = photo.study();
        }
        let snapped =
            draft.own.named.iter().map(|spot| draft.token_near(spot.at).named(spot.asset));
        let traced: Vec<_> = snapped.collect();
        let same_sheet = photos.iter().filter(|photo| photo.slot == draft.slot);
        let mut found: Vec<_> = same_sheet.flat_map(|photo| photo.own.named.clone()).collect();
        draft.own.named = [traced, found.clone()].concat();
        let known: Vec<_> =
            photos.iter().flat_map(|photo| photo.looks()).chain(draft.looks()).collect();
        if let Some(Study { picture, .. }) = draft.studied() {
            let name = |token: Token| Some(token.named(likeliest(&known, picture, token, ALIKE)?));
            found.extend(draft.unnamed().filter_map(name));
        }
        found
    }
}
