//! Who may send a photo, and how large and how often.

use super::*;
use crate::formats::photos;
use std::io::{Read, Write};

/// The status line and the words of the answer.
fn upload(evening: &Evening, token: u8, body: &[u8]) -> String {
    let (address, key) = (evening.host.address(), &evening.host.lobby.key);
    let mut stream = TcpStream::connect(address).unwrap();
    let head = format!(
        "POST /{key}/photo HTTP/1.1\r\nhost: {address}\r\nconnection: close\r\nx-token: {token:032x}\r\n\
         x-shot: {{\"Blank\":\"Warfare\"}}\r\ncontent-length: {}\r\n\r\n",
        body.len()
    );
    stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
    let mut answer = String::new();
    _ = stream.read_to_string(&mut answer);
    answer
}

#[test]
fn only_a_seated_phone_uploads_and_within_the_limits() {
    let evening = Evening::new(&[Depth::Paper; 3]);
    let _phone = evening.phone(1);
    let jpeg = |side: u32| photos::jpeg(&image::RgbImage::new(side, side)).unwrap();
    let answers = [
        (upload(&evening, 2, &jpeg(8)), 403, "Take a seat"),
        (upload(&evening, 1, &vec![0; (1 << 20) + 1]), 413, "up to 1 MB"),
        (upload(&evening, 1, &jpeg(1001)), 413, "1 megapixels"),
        (upload(&evening, 1, b"<svg/>"), 400, "not a JPEG or PNG"),
        // The house box has no printed sheets.
        (upload(&evening, 1, &jpeg(8)), 409, "moved on"),
        (upload(&evening, 1, &jpeg(8)), 429, "3 a minute"),
    ];
    for (answer, status, words) in answers {
        assert_answer(&answer, status, words);
    }
}
