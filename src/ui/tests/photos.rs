//! Photos in the window: from a file to the pad, to the studio, and to another owner's box.

use super::*;
use crate::vision::samples::{Arrangement, Sample, photograph};

impl Window {
    /// The album works on threads of its own.
    fn once_there_is(&mut self, button: &str) -> &mut Self {
        self.wait_for(|window| window.has_button(button));
        self
    }
}

#[test]
fn a_file_becomes_the_pad_and_its_spots_travel_with_the_box() {
    let (mut window, dir) = (Window::new(), tempfile::TempDir::new().unwrap());
    let [photo, shared] =
        ["clean.png", "box.ron"].map(|name| dir.path().join(name).display().to_string());
    photograph(&Sample::new(2, Arrangement::Web, 460).picture, 2, 0, 640).0.save(&photo).unwrap();
    window.seat(&["Ana", "Bo", "Cy"]).press_all(&["Seat 1: Pad", "Start the game"]);
    window.sees("while they are clean").press_all(&["Photos", "Photograph Navigation"]);
    window.fill("Path of the file", &[&photo]).once_there_is("Straighten").press("Straighten");
    window.once_there_is("Photograph Navigation").press_all(&[
        "Close",
        "Flip the first event",
        "Ana's pad",
    ]);
    window.harness.get_by_role_and_label(Role::Canvas, "Navigation").click();
    window.once_there_is("It is: 4 VP").press("It is: 4 VP").assert_nothing_is_clipped();
    window.sees("4 VP on Navigation");
    window.press("4 VP").sees("What is printed here?").press("Close");
    window
        .press_all(&["Menu", "My box", "Export with photos"])
        .fill("Path of the file", &[&shared]);

    let mut other = Window::new();
    other
        .press_all(&["My box", "Import"])
        .fill("Path of the file", &[&shared])
        .press("Import them");
    other.press("Back").seat(&["Di", "Ed", "Flo"]).press_all(&["Seat 1: Pad", "Start the game"]);
    other.press_all(&["Flip the first event", "Di's pad", "4 VP"]).sees("4 VP on Navigation");
}
