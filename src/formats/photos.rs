//! Photos of printed sheets: decoding them safely, and encoding them.

use super::Problem;
use crate::vision::{self, Corners};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbImage};
use std::io::Cursor;

/// The largest phone cameras take 200 megapixels.
pub const MAX_MEGAPIXELS: u64 = 256;
/// The most that a decoded picture may take, which a PNG of 16 bits reaches with fewer pixels.
const MAX_DECODED_BYTES: u64 = 4 * MAX_MEGAPIXELS * 1_000_000;
/// The limit for a straightened photo in the data folder.
pub const KEPT_MEGABYTES: u64 = 16;
/// The limit for a photo as a camera stores it.
pub const MAX_BYTES: u64 = 100_000_000;
/// The longer side to which a photo is scaled down.
const WORKING_SIDE: u32 = 2400;
/// A straightened sheet, at 7 pixels a millimetre.
pub const STRAIGHT: [u32; 2] = [1610, 1260];
/// The longer side of a straightened card.
pub const CARD_SIDE: u32 = 1100;
const QUALITY: u8 = 85;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Reading,
    Decoding,
    Scaling,
    Searching,
    Straightening,
}

/// Checks a picture's kind and size from its header alone.
fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, Problem> {
    if bytes.get(4..8) == Some(b"ftyp") {
        return Err(Problem::Heic);
    }
    let Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png)) = image::guess_format(bytes) else {
        return Err(Problem::NotAPhoto);
    };
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(Limits::default());
    let decoder = reader.into_decoder().map_err(|error| match error {
        image::ImageError::Limits(_) => Problem::PhotoTooLarge,
        _ => Problem::PhotoDamaged,
    })?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000
        || decoder.total_bytes() > MAX_DECODED_BYTES
    {
        return Err(Problem::PhotoTooLarge);
    }
    // The decoder would fill the rest of a cut JPEG with grey.
    if format == ImageFormat::Jpeg && !jpeg_has_its_end(bytes) {
        return Err(Problem::PhotoDamaged);
    }
    Ok(decoder)
}

/// Segments are skipped by their lengths, since a thumbnail inside one has an end of its own.
fn jpeg_has_its_end(mut bytes: &[u8]) -> bool {
    loop {
        bytes = match *bytes {
            [0xFF, 0xD9, ..] => return true,
            // The start of the picture, restarts and stuffed bytes have no length.
            [0xFF, 0xC0..=0xCF | 0xDA..=0xFE, high, low, ..] => {
                bytes.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_, ref rest @ ..] => rest,
            [] => return false,
        };
    }
}

pub fn check(bytes: &[u8]) -> Result<(), Problem> {
    decoder(bytes)?;
    Ok(())
}

impl Progress {
    /// Roughly how much of the wait is over.
    pub fn share(self) -> f32 {
        [0.05, 0.2, 0.4, 0.6, 0.8][self as usize]
    }
}

pub fn megapixels(bytes: &[u8]) -> Result<u64, Problem> {
    let (width, height) = decoder(bytes)?.dimensions();
    Ok((u64::from(width) * u64::from(height)).div_ceil(1_000_000))
}

/// A photo upright, as its EXIF tag says, and scaled down. A large one takes seconds.
pub fn decode(bytes: &[u8], progress: impl Fn(Progress)) -> Result<RgbImage, Problem> {
    let mut decoder = decoder(bytes)?;
    progress(Progress::Decoding);
    let orientation = decoder.orientation().map_err(|_| Problem::PhotoDamaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(|_| Problem::PhotoDamaged)?;
    progress(Progress::Scaling);
    if image.width().max(image.height()) > WORKING_SIDE {
        image = image.thumbnail(WORKING_SIDE, WORKING_SIDE);
    }
    image.apply_orientation(orientation);
    Ok(image.into_rgb8())
}

/// The sheet between the corners, seen from straight above, as a JPEG.
pub fn straighten(photo: &RgbImage, corners: &Corners) -> Result<Vec<u8>, Problem> {
    jpeg(&vision::straighten(photo, corners, STRAIGHT))
}

/// What lies between the corners, in its own proportions and with that longer side.
pub fn flatten(photo: &RgbImage, corners: &Corners, longer: u32) -> RgbImage {
    vision::straighten(photo, corners, vision::own_size(photo, corners, longer))
}

pub fn png(picture: impl Into<DynamicImage>) -> Result<Vec<u8>, Problem> {
    let mut png = Cursor::new(Vec::new());
    picture.into().write_to(&mut png, ImageFormat::Png).map_err(std::io::Error::other)?;
    Ok(png.into_inner())
}

pub fn jpeg(picture: &RgbImage) -> Result<Vec<u8>, Problem> {
    let mut jpeg = Vec::new();
    let encoder = JpegEncoder::new_with_quality(&mut jpeg, QUALITY);
    picture.write_with_encoder(encoder).map_err(std::io::Error::other)?;
    Ok(jpeg)
}
