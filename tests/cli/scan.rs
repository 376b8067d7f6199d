use crate::commands::{reports, run};
use crate::vision::geometry::distance;
use crate::vision::samples::{Arrangement, Hand, Sample, photograph};
use tempfile::TempDir;

#[test]
fn scan_lists_each_ring_and_refuses_another_sheet() {
    let dir = TempDir::new().unwrap();
    let [own, other] = [20, 22].map(|seed| Sample::new(seed, Arrangement::Web, 920));
    let (played, drawn) = Hand::new(20).play(&own);
    own.picture.save(dir.path().join("blank.png")).unwrap();
    other.picture.save(dir.path().join("other.png")).unwrap();
    photograph(&played, 20, 3, 1200).0.save(dir.path().join("marked.png")).unwrap();

    let read = reports(&dir, "scan blank.png marked.png --json").remove(0);
    let rings = read["rings"].as_array().unwrap();
    assert_eq!(rings.len(), drawn.len());
    for (token, slashed) in drawn {
        let is_at = |ring: &&serde_json::Value| {
            let [x, y] = ["x", "y"].map(|axis| ring[axis].as_f64().unwrap() as f32);
            distance([x, y * 180.0 / 230.0], token.at) < token.radius
        };
        assert_eq!(rings.iter().find(is_at).unwrap()["slashed"], slashed);
    }
    let refused = run(&dir, "scan other.png marked.png");
    assert!(refused.status == 1 && refused.err.contains("does not match"), "{}", refused.err);
}

#[test]
fn straighten_writes_a_blank_that_scan_reads_and_spares_the_photo() {
    let dir = TempDir::new().unwrap();
    let sample = Sample::new(20, Arrangement::Web, 920);
    let (played, drawn) = Hand::new(20).play(&sample);
    let (clean, truth) = photograph(&sample.picture, 21, 0, 1400);
    clean.save(dir.path().join("clean.png")).unwrap();
    photograph(&played, 20, 3, 1200).0.save(dir.path().join("marked.png")).unwrap();
    let found = reports(&dir, "straighten clean.png blank.jpg --json").remove(0);
    let corners: [[f32; 2]; 4] = serde_json::from_value(found["corners"].clone()).unwrap();
    assert!(
        corners.into_iter().zip(truth).all(|(found, truth)| distance(found, truth) < 0.01),
        "{corners:?}"
    );
    assert_eq!(
        reports(&dir, "scan blank.jpg marked.png --json")[0]["rings"].as_array().unwrap().len(),
        drawn.len()
    );
    for target in ["clean.png", "my-box.ron"] {
        assert_eq!(run(&dir, &format!("straighten clean.png {target}")).status, 1);
    }
    assert_eq!(image::open(dir.path().join("clean.png")).unwrap().into_rgb8(), clean);
}
