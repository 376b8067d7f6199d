//! Each house sheet is drawn, skewed like a photo, and traced through the window.

use super::*;
use crate::inscription::game_box::{Edition, Key as BoxKey, Spot};
use crate::inscription::ledger::{Asset, Track};
use crate::inscription::sheets::layout::draft::{Grid, Plan};
use crate::inscription::sheets::layout::{Cell, Draft, Point, SIZE, codes};
use crate::inscription::sheets::tracing::{Input, Tool, Tracer};
use crate::inscription::tests::random::Monkey;
use crate::inscription::{Layout, Sheet};
use crate::scene::sheet::{Ground, art};
use crate::store::shelf::Shelf;
use crate::store::{boxes, photos, pictures};
use crate::text::Words;
use crate::ui::screens::studio::keys;
use egui::{Event, Modifiers, PointerButton, Pos2};
use image::RgbImage;

const SKEW: photos::Corners = [[0.14, 0.09], [0.9, 0.16], [0.95, 0.93], [0.07, 0.86]];

fn house(sheet: Sheet) -> Layout {
    boxes::house().layout(sheet, Edition::B).unwrap().clone()
}

fn drawn(layout: &Layout) -> RgbImage {
    image::load_from_memory(
        &pictures::png(&crate::scene::svg(&art(layout, &boxes::house(), Ground::Paper)), 460.0).unwrap(),
    )
    .unwrap()
    .into_rgb8()
}

/// The sheet, lying askew on a brown table.
fn photographed(flat: &RgbImage) -> RgbImage {
    let (mut photo, project) = (RgbImage::from_pixel(400, 300, image::Rgb([70, 50, 30])), photos::perspective(&SKEW));
    for (x, y, pixel) in flat.enumerate_pixels() {
        let [u, v] = project([x as f32 / flat.width() as f32, y as f32 / flat.height() as f32]);
        photo.put_pixel((u * 400.0) as u32, (v * 300.0) as u32, *pixel);
    }
    photo
}

/// A person at the studio, whose every click, drag and key is counted.
struct Hand {
    window: Window,
    inputs: usize,
    /// Stands in for knowing the keys of the tool in hand.
    keys: Tracer,
    tremor: Monkey,
}

impl Window {
    fn drag(&mut self, path: &[Pos2]) {
        let button = |pos: Pos2, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let moves = path.iter().map(|&pos| Event::PointerMoved(pos));
        for event in moves
            .clone()
            .take(1)
            .chain([button(path[0], true)])
            .chain(moves.skip(1))
            .chain([button(path[path.len() - 1], false)])
        {
            self.harness.input_mut().events.push(event);
            self.harness.step();
        }
        self.harness.step();
    }

    fn shelf(&self) -> Shelf {
        let (shelf, errors) = Shelf::open(&Folder::at(self.dir.path()));
        assert!(errors.is_empty(), "{errors:?}");
        shelf
    }

    /// Puts the house sheet's layout into the owner's own slot, through a hand-edited file.
    fn with_traced(sheets: &[(Sheet, &str)]) -> Window {
        let dir = TempDir::new().unwrap();
        std::fs::create_dir(dir.path().join("sheets")).unwrap();
        for (index, (sheet, edition)) in sheets.iter().enumerate() {
            let text = crate::store::layouts::HOUSE[*sheet as usize]
                .replace("house: true,", "")
                .replace("edition: B", &format!("edition: {edition}"));
            let notepad: Vec<u8> =
                format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
            std::fs::write(dir.path().join(format!("sheets/{index}.ron")), notepad).unwrap();
        }
        Window::on(dir, LAPTOP)
    }
}

impl Hand {
    fn press(&mut self, label: &str) {
        self.window.press(label);
        self.inputs += 1;
    }

    fn tool(&mut self, tool: Tool) {
        self.press(&tool.words());
        self.keys.input(Input::Tool(tool));
    }

    /// Each point is missed by up to 0.3 mm.
    fn drag(&mut self, path: &[Point]) {
        let sheet = self.window.harness.get_by_label("The sheet being traced").rect();
        let mut miss = || f32::from(self.tremor.below(7)) / 10.0 - 0.3;
        let path: Vec<Pos2> =
            path.iter().map(|&[x, y]| sheet.lerp_inside(vec2(x + miss(), y + miss()) / Vec2::from(SIZE))).collect();
        self.window.drag(&path);
        self.inputs += 1;
    }

    fn click(&mut self, at: Point) {
        self.drag(&[at]);
    }

    fn letter(&mut self, letter: char) {
        self.window.harness.input_mut().events.push(Event::Text(letter.into()));
        self.window.harness.step();
        self.inputs += 1;
    }

    fn write(&mut self, line: &str) {
        for code in line.split_whitespace() {
            let key = keys::of(self.keys.work()).into_iter().find(|(_, input)| *input == Input::Code(code.into()));
            self.letter(key.unwrap_or_else(|| panic!("no key types {code}")).0);
        }
    }

    fn numbers(&mut self, numbers: &[u8]) {
        self.write(&numbers.iter().map(|number| format!("{number} ")).collect::<String>());
    }

    fn enter(&mut self) {
        self.window.key(Key::Enter);
        self.inputs += 1;
    }

    fn fit(&mut self, grid: &Grid, far: Point) {
        [grid.at, grid.point(1.0, 0.0), far].into_iter().for_each(|point| self.click(point));
        // This hand's second click falls short, which makes the war grid a row too long.
        if self.window.shows("17 rows of 10 nodes") {
            self.letter('s');
            self.window.harness.step();
            self.window.sees("16 rows of 10 nodes");
        }
        self.tool(Tool::Cells);
    }

    fn straighten(&mut self, sheet: Sheet, flat: &RgbImage) {
        let file = self.window.dir.path().join("photo.png");
        photographed(flat).save(&file).unwrap();
        self.window
            .press_all(&["My box", "Sheet studio", &format!("{sheet:?}: Trace a photo")])
            .harness
            .event(Event::Text(file.display().to_string()));
        self.window.harness.step();
        self.window.harness.key_press(Key::Enter);
        self.window.wait_for(|window| window.has_button("Straighten"));
        let photo = self.window.harness.get_by_label("The photo").rect();
        for (corner, target) in ["Top left", "Top right", "Bottom right", "Bottom left"].into_iter().zip(SKEW) {
            let from = self.window.button(corner).rect().center();
            self.window.drag(&[from, photo.center(), photo.lerp_inside(Vec2::from(target))]);
        }
        self.window.button("Straighten").click();
        self.window.wait_for(|window| window.has_button("Try it"));
        self.inputs += 5;
    }

    fn trace(&mut self, draft: &Draft) {
        match &draft.plan {
            Plan::Navigation { systems, lanes } => {
                for system in systems {
                    self.click(system.at);
                    self.write(&system.asset.map(codes::of).unwrap_or_default());
                    [('n', system.home), ('i', system.large), ('y', system.explored)]
                        .into_iter()
                        .filter(|(_, set)| *set)
                        .for_each(|(key, _)| self.letter(key));
                }
                self.tool(Tool::Lanes);
                let place = |id: &str| systems.iter().find(|system| system.id.as_str() == id).unwrap().at;
                lanes.iter().for_each(|lane| self.drag(&lane.split(' ').map(place).collect::<Vec<_>>()));
                self.tool(Tool::Wormholes);
                systems
                    .iter()
                    .filter_map(|system| Some([system.at, system.wormhole?]))
                    .for_each(|ends| self.drag(&ends));
            }
            Plan::Expansion { planets, docks, population } => {
                for planet in planets {
                    self.drag(&[
                        planet.grid.at,
                        planet
                            .grid
                            .point(planet.columns.split(' ').count() as f32 - 1.0, planet.icons.len() as f32 - 1.0),
                    ]);
                    planet
                        .icons
                        .iter()
                        .zip(planet.rows.split(' '))
                        .for_each(|(icons, asset)| self.write(&format!("{icons} {asset}")));
                    self.write(&planet.columns);
                }
                self.tool(Tool::Docks);
                for dock in docks {
                    self.click(dock.at);
                    self.write(&format!("{} {}", dock.cost, codes::of(dock.asset)));
                }
                self.tool(Tool::Population);
                self.click(population.at);
                self.numbers(&population.vp);
            }
            Plan::Industry { grid, rows, runs, chart, .. } => {
                self.fit(grid, grid.point(8.0, 6.0));
                for row in rows {
                    self.write(row);
                    self.enter();
                }
                self.tool(Tool::Runs);
                for run in runs {
                    self.click(run.at);
                    self.write(&format!(
                        "{} {} {}",
                        codes::of(Asset::Specialty(run.specialty)),
                        run.count,
                        codes::of_resource(run.resource)
                    ));
                }
                self.tool(Tool::Chart);
                self.click(chart.at);
                for row in [&chart.triangle, &chart.diamond, &chart.round, &chart.goods, &chart.councilors] {
                    self.numbers(row);
                    self.enter();
                }
                for (tool, circles) in
                    [(Tool::GoodsCircles, chart.goods_circles), (Tool::VoteCircles, chart.vote_circles)]
                {
                    self.tool(tool);
                    self.click(circles.at);
                    self.numbers(&[circles.count / 10, circles.count % 10]);
                }
            }
            Plan::Warfare { grid, rows, units, wars, .. } => {
                self.fit(grid, grid.point(9.0, 15.0));
                for (row, text) in rows.iter().enumerate() {
                    for (column, code) in text.split_whitespace().enumerate().filter(|(_, code)| *code != codes::NODE) {
                        self.click(grid.point(column as f32, row as f32));
                        self.write(code);
                    }
                }
                self.tool(Tool::Units);
                for unit in units {
                    self.click(unit.at);
                    for (row, text) in (1..).zip(&unit.shape) {
                        (1..)
                            .zip(text.chars())
                            .filter(|(_, node)| *node == '#')
                            .for_each(|(column, _)| self.press(&format!("Shape: row {row}, column {column}")));
                    }
                    if let Some(lock) = unit.lock {
                        self.write(&codes::of(Asset::Specialty(lock)));
                        self.enter();
                    }
                    unit.copies.iter().for_each(|(cost, vp)| self.write(&format!("{cost} {vp}")));
                }
                self.tool(Tool::Wars);
                for (index, war) in wars.iter().enumerate() {
                    self.write(&war.rewards.map(codes::of).join(" "));
                    self.numbers(if index == 0 { &[] } else { &war.penalties });
                }
            }
        }
        self.tool(Tool::Technologies);
        for cost in &draft.technologies {
            self.click(cost.at);
            self.write(&format!("{} {}", cost.research, codes::of(Asset::Specialty(cost.specialty))));
        }
        self.tool(Tool::Dice);
        self.click(draft.dice);
        self.press("Finish the sheet");
    }
}

/// Run with `--nocapture` to see the counts that `docs/studio.md` gives.
fn trace_through_the_window(sheet: Sheet) {
    let (original, blank) = (house(sheet), Draft::blank(sheet, Edition::B));
    let (flat, mut hand) =
        (drawn(&original), Hand { window: Window::new(), inputs: 0, keys: Tracer::new(blank), tremor: Monkey::new(1) });
    hand.straighten(sheet, &flat);
    hand.trace(&original.draft);
    let shelf = hand.window.sees("ready to play").shelf();
    let traced = shelf.layout((sheet, Edition::B)).unwrap();

    let rules = |cell: &Cell| {
        (cell.kind.clone(), cell.asset, cell.neighbors.iter().copied().collect::<std::collections::BTreeSet<_>>())
    };
    assert_eq!(traced.cells.len(), original.cells.len());
    for (traced, original) in traced.cells.iter().zip(&original.cells) {
        assert_eq!(rules(traced), rules(original), "{:?}", original.site);
    }
    assert_eq!(traced.projects, original.projects);
    assert!(
        traced
            .units
            .iter()
            .map(|unit| (unit.infantry, &unit.orientations))
            .eq(original.units.iter().map(|unit| (unit.infantry, &unit.orientations)))
    );
    assert!(traced.values().eq(original.values()));
    assert!(
        traced
            .cells
            .iter()
            .zip(&original.cells)
            .all(|(traced, original)| Pos2::from(traced.at).distance(original.at.into()) < 1.5)
    );

    let small = |image: &RgbImage| image::imageops::thumbnail(image, 46, 36).into_raw();
    let straight = image::open(shelf.photo_under(traced).unwrap()).unwrap().into_rgb8();
    let difference: u32 =
        small(&straight).iter().zip(small(&flat)).map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>() / (46 * 36 * 3);
    assert!(difference < 8, "the straightened photo differs by {difference} of 255");
    let mine = boxes::read_mine(&Folder::at(hand.window.dir.path()).my_box()).unwrap();
    assert!(
        original.values().all(|(key, value)| mine.get(&key).is_some_and(|known| known.value == value)),
        "what was traced fills My box"
    );
    println!("{sheet:?}: {} inputs for {} cells", hand.inputs, traced.cells.len());
    assert!(hand.inputs * 2 <= traced.cells.len() * 5, "{} inputs for {} cells", hand.inputs, traced.cells.len());
}

#[test]
fn navigation_is_traced_from_a_photo() {
    trace_through_the_window(Sheet::Navigation);
}

#[test]
fn expansion_is_traced_from_a_photo() {
    trace_through_the_window(Sheet::Expansion);
}

#[test]
fn industry_is_traced_from_a_photo() {
    trace_through_the_window(Sheet::Industry);
}

#[test]
fn warfare_is_traced_from_a_photo() {
    trace_through_the_window(Sheet::Warfare);
}

#[test]
fn a_draft_survives_a_restart_takes_my_boxs_values_and_can_be_tried() {
    let mut window = Window::new();
    window.press_all(&["My box", "Expansion"]).fill("Spaces in the population track (B)", &["2", "3", "4"]);
    window
        .press_all(&["Sheet studio", "Expansion: Begin from the house sheet", "Space docks"])
        .assert_nothing_is_clipped();
    let sheet = window.harness.get_by_label("The sheet being traced").rect();
    window.drag(&[sheet.center()]);
    let mut window = window.restart();
    window.press_all(&[
        "My box",
        "Sheet studio",
        "Expansion: Delete the draft",
        "Expansion: Bring the deleted draft back",
        "Expansion: Go on with the draft",
    ]);
    assert!(window.button("Try it").accesskit_node().is_disabled());
    window.press_all(&["Space dock 4: There is nothing to mark in it.", "Delete", "Undo", "Redo", "Try it"]);
    window.press_all(&[
        "Arden: unlock with a planet",
        "Arden, row 1, column 1: material",
        "Arden, row 1, column 2: influence",
        "Arden, row 1, column 3: material",
    ]);
    assert!(window.has_button("Arden, row 1: population, claimed") && window.shows("3"));
    window.press_all(&["Back to the studio", "Finish the sheet"]);
    assert_eq!(
        window.shelf().layout((Sheet::Expansion, Edition::B)).unwrap().values().count(),
        3,
        "no house value came along"
    );
}

#[test]
fn seats_choose_their_sheets_and_a_game_keeps_them() {
    let mut window = Window::with_traced(&[
        (Sheet::Navigation, "B"),
        (Sheet::Expansion, "B"),
        (Sheet::Industry, "A(3)"),
        (Sheet::Warfare, "B"),
    ]);
    window.seat(&["Ana"]).press("Seat 1: Sheets").sees("none for Industry").press_all(&[
        "Sheets of seat 1",
        "Industry: 3A",
        "Done",
        "Start the game",
        "Flip the first event",
    ]);
    window.press_all(&["Menu", "My box", "Sheet studio", "Warfare: Take out of play", "Back"]);
    assert!(window.shelf().layout((Sheet::Warfare, Edition::B)).is_none());
    let mut window = window.restart();
    assert_eq!(
        window.view().game_box().number(&BoxKey::Printed(Edition::A(3), Spot::Length(Track::Councilors))),
        Some(5)
    );
    let files = ["marked.svg", "marked.png"].map(|name| window.dir.path().join(name));
    window.press_all(&["View Warfare", "By hand", "Row 16, column 1: empty"]);
    for file in &files {
        window.press("Export this sheet").fill("Path of the file", &[file.to_str().unwrap()]);
    }
    assert!(std::fs::read_to_string(&files[0]).unwrap().contains(r#"width="230mm""#));
    assert_eq!(image::image_dimensions(&files[1]).unwrap(), (2300, 1800));
}

#[test]
fn a_card_is_entered_on_the_form_and_a_box_is_shared_with_its_sheets() {
    let mut friend = Window::with_traced(&[(Sheet::Navigation, "B"), (Sheet::Warfare, "B")]);
    let photo = photos::straighten(&RgbImage::new(4, 4), &SKEW).unwrap();
    std::fs::write(friend.dir.path().join("sheets/0.jpg"), &photo).unwrap();
    friend.press_all(&[
        "My box",
        "Card effects",
        "Winnu",
        "Ability: Add: Ability",
        "Ability 1: when",
        "For each asset claimed",
    ]);
    friend
        .press_all(&["Ability 1, effect 1: what", "faction asset"])
        .sees("Its effects loop")
        .press_all(&["Ability 1, effect 1", "Free trade goods"]);
    friend
        .fill("Ability 1, effect 1: how many", &["2"])
        .sees("For each faction asset that you claim: spend 2 free trade goods on your active sheet.")
        .press("Keep the card");
    let file = friend.dir.path().join("shared.ron").display().to_string();
    friend.press("Export with photos").fill("Path of the file", &[&file]);

    let mut window = Window::with_traced(&[(Sheet::Navigation, "B")]);
    window
        .press_all(&["My box", "Import"])
        .fill("Path of the file", &[&file])
        .sees("2 values, cards and sheets are new to My box. 1 differs")
        .press("Import them");
    let photo_of = |window: &Window| {
        window
            .shelf()
            .shared(true)
            .unwrap()
            .into_iter()
            .find(|sheet| sheet.layout.sheet() == Sheet::Navigation)
            .unwrap()
            .photo
    };
    assert!(
        window.shelf().layout((Sheet::Warfare, Edition::B)).is_some() && photo_of(&window).is_none(),
        "nothing is replaced unasked"
    );
    window.press("Import").fill("Path of the file", &[&file]).press_all(&["Navigation B: Take theirs", "Import them"]);
    assert_eq!(photo_of(&window), Some(photo));
    assert_eq!(
        boxes::read_mine(&Folder::at(window.dir.path()).my_box())
            .unwrap()
            .faction(&"Winnu".into())
            .unwrap()
            .abilities
            .len(),
        1
    );
}

#[test]
fn photos_are_turned_upright_or_refused_with_what_to_do() {
    let dir = TempDir::new().unwrap();
    let read = |bytes: &[u8]| {
        std::fs::write(dir.path().join("photo"), bytes).unwrap();
        photos::read(&dir.path().join("photo"), |_| {})
            .map(|photo| photo.dimensions())
            .map_err(|problem| problem.words())
    };
    let mut jpeg = Vec::new();
    RgbImage::from_fn(4800, 60, |x, y| image::Rgb([x as u8, y as u8, 0]))
        .write_to(&mut std::io::Cursor::new(&mut jpeg), image::ImageFormat::Jpeg)
        .unwrap();
    let turn_right = b"\xFF\xE1\x00\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    assert_eq!(read(&[&jpeg[..2], turn_right, &jpeg[2..]].concat()), Ok((30, 2400)));
    let frame = jpeg.windows(2).position(|pair| pair == [0xFF, 0xC0]).unwrap();
    let huge = [&jpeg[..frame + 5], &[0x28, 0, 0x28, 0], &jpeg[frame + 9..]].concat();
    for (bytes, advice) in [
        (&huge[..], "smaller copy"),
        (&jpeg[..jpeg.len() / 2], "cut short"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "Export it as JPEG"),
        (b"GIF89a", "not a JPEG or PNG"),
    ] {
        assert!(read(bytes).unwrap_err().contains(advice), "{advice}");
    }
    std::fs::File::create(dir.path().join("photo")).unwrap().set_len(100_000_001).unwrap();
    assert!(photos::read(&dir.path().join("photo"), |_| {}).unwrap_err().words().contains("100 MB"));
}

#[test]
fn no_run_of_inputs_breaks_a_draft_and_undo_takes_them_all_back() {
    for (sheet, seed) in Sheet::ALL.into_iter().flat_map(|sheet| (0..6).map(move |seed| (sheet, seed))) {
        let start = if seed % 2 == 0 { Draft::blank(sheet, Edition::B) } else { house(sheet).draft };
        let (mut tracer, mut monkey) = (Tracer::new(start.clone()), Monkey::new(seed));
        for step in 0..400 {
            let [from, to] = [(); 2].map(|()| [230, 180].map(|side| f32::from(monkey.below(side))));
            let typed = keys::of(tracer.work()).into_iter().map(|(_, input)| input);
            let others = [
                Input::Tool(monkey.pick(Tool::of(sheet))),
                Input::Click(from),
                Input::Drag(vec![from, to]),
                Input::NextLine,
                Input::Back,
                Input::Delete,
                Input::Undo,
                Input::Shape(monkey.below(5), 0),
                Input::Rename("<&>".into()),
            ];
            let choices: Vec<Input> =
                if monkey.below(2) == 0 { others.to_vec() } else { typed.chain([Input::NextLine]).collect() };
            tracer.input(monkey.pick(&choices));
            if step % 10 == 0 {
                let (sketch, faults) = Layout::sketch(tracer.work().draft.clone());
                assert!(!crate::scene::svg(&art(&sketch, &boxes::house(), Ground::Tracing)).contains("<&>"));
                faults
                    .iter()
                    .filter_map(|fault| sketch.draft.locate(fault).1)
                    .take(1)
                    .for_each(|part| _ = tracer.input(Input::Select(part)));
            }
        }
        while tracer.can_undo() {
            tracer.input(Input::Undo);
        }
        assert_eq!(tracer.work().draft, start);
    }
}
