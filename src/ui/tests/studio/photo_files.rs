//! What the studio makes of the files that cameras save.

use crate::formats::photos;
use crate::store::read;
use crate::text::Words;
use image::RgbImage;
use tempfile::TempDir;

#[test]
fn photos_are_turned_upright_or_refused_with_what_to_do() {
    let dir = TempDir::new().unwrap();
    let read = |bytes: &[u8]| {
        std::fs::write(dir.path().join("photo"), bytes).unwrap();
        read::photo(&dir.path().join("photo"), |_| {})
            .map(|photo| photo.dimensions())
            .map_err(|problem| problem.words())
    };
    let mut jpeg = Vec::new();
    RgbImage::from_fn(4800, 60, |x, y| image::Rgb([x as u8, y as u8, 0]))
        .write_to(&mut std::io::Cursor::new(&mut jpeg), image::ImageFormat::Jpeg)
        .unwrap();
    let turn_right =
        b"\xFF\xE1\x00\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    assert_eq!(read(&[&jpeg[..2], turn_right, &jpeg[2..]].concat()), Ok((30, 2400)));
    let frame = jpeg.windows(2).position(|pair| pair == [0xFF, 0xC0]).unwrap();
    let huge = [&jpeg[..frame + 5], &[0x40, 0, 0x40, 0], &jpeg[frame + 9..]].concat();
    let sized = |[width, height]: [u16; 2]| {
        [&jpeg[..frame + 5], &height.to_be_bytes(), &width.to_be_bytes(), &jpeg[frame + 9..]]
            .concat()
    };
    for camera in [[9248, 6936], [16320, 12240]] {
        assert!(photos::check(&sized(camera)).is_ok());
    }
    let thumbnail = b"\xFF\xE1\x00\x10Exif\0\0\xFF\xD8\xFF\xDA\0\x02\xFF\xD9";
    let with_thumbnail = [&jpeg[..2], thumbnail, &jpeg[2..]].concat();
    assert_eq!(read(&[&with_thumbnail[..], b"a motion photo's video"].concat()), Ok((2400, 30)));
    for (bytes, advice) in [
        (&with_thumbnail[..jpeg.len() / 2], "cut short"),
        (&huge[..], "smaller copy"),
        (&jpeg[..jpeg.len() / 2], "cut short"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "Export it as JPEG"),
        (b"GIF89a", "not a JPEG or PNG"),
    ] {
        assert!(read(bytes).unwrap_err().contains(advice), "{advice}");
    }
    std::fs::File::create(dir.path().join("photo")).unwrap().set_len(100_000_001).unwrap();
    assert!(read::photo(&dir.path().join("photo"), |_| {}).unwrap_err().words().contains("100 MB"));
}
