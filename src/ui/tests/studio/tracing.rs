//! Each house sheet is drawn, skewed like a photo, and traced through the window.

use super::*;
use crate::formats::{boxes, pictures};
use crate::inscription::Colours;
use crate::inscription::Layout;
use crate::inscription::ledger::Asset;
use crate::inscription::sheets::layout::draft::{Grid, Plan};
use crate::inscription::sheets::layout::{Cell, Draft, Point, SIZE, codes};
use crate::inscription::sheets::tracing::{Input, Tool, Tracer};
use crate::inscription::tests::random::Monkey;
use crate::scene::inscription::sheet::{Ground, art};
use crate::text::Words;
use crate::ui::inscription::studio::keys;
use crate::vision;

fn house(sheet: Sheet) -> Layout {
    boxes::house().layout(sheet, Edition::B).unwrap().clone()
}

fn drawn(layout: &Layout) -> RgbImage {
    let figures = art(layout, &boxes::house(), Ground::Paper);
    let svg = crate::scene::svg(&figures, Colours::UNKNOWN);
    let png = pictures::png(&svg, 460.0, &crate::store::fonts::FONTS).unwrap();
    image::load_from_memory(&png).unwrap().into_rgb8()
}

/// The sheet, lying askew on a brown table.
fn photographed(flat: &RgbImage) -> RgbImage {
    let mut photo = RgbImage::from_pixel(400, 300, image::Rgb([70, 50, 30]));
    let project = vision::perspective(&SKEW);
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
        let aim =
            |&[x, y]: &Point| sheet.lerp_inside(vec2(x + miss(), y + miss()) / Vec2::from(SIZE));
        self.window.drag(&Vec::from_iter(path.iter().map(aim)));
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
            let keys = keys::of(self.keys.work());
            let key = keys.into_iter().find(|(_, input)| *input == Input::Code(code.into()));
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
        for point in [grid.at, grid.point(1.0, 0.0), far] {
            self.click(point);
        }
        // This hand's second click falls short, which makes the war grid a row too long.
        if self.window.shows("17 rows of 10 nodes") {
            self.letter('s');
            self.window.harness.step();
            self.window.sees("16 rows of 10 nodes");
        }
        self.tool(Tool::Cells);
    }

    fn straighten(&mut self, sheet: Sheet, flat: &RgbImage) {
        let file = self.window.file("photo.png");
        photographed(flat).save(&file).unwrap();
        self.window.press_all(&["My box", "Sheet studio", &format!("{sheet:?}: Trace a photo")]);
        self.window.harness.event(Event::Text(file.display().to_string()));
        self.window.harness.step();
        self.window.harness.key_press(Key::Enter);
        self.window.wait_for(|window| window.has_button("Straighten"));
        let photo = self.window.harness.get_by_label("The photo").rect();
        for (corner, target) in
            ["Top left", "Top right", "Bottom right", "Bottom left"].into_iter().zip(SKEW)
        {
            let from = self.window.button(corner).rect().center();
            self.window.drag(&[from, photo.center(), photo.lerp_inside(Vec2::from(target))]);
        }
        self.window.button("Straighten").click();
        self.window.wait_for(|window| window.has_button("Try it"));
        // The tools below this button are in their places from the first frame.
        assert_eq!(self.window.has_button("Find the assets"), sheet != Sheet::Expansion);
        self.inputs += 5;
    }

    fn trace(&mut self, draft: &Draft) {
        match &draft.plan {
            Plan::Navigation { systems, lanes } => {
                for system in systems {
                    self.click(system.at);
                    self.write(&system.asset.map(codes::of).unwrap_or_default());
                    for (key, is_set) in
                        [('n', system.home), ('i', system.large), ('y', system.explored)]
                    {
                        if is_set {
                            self.letter(key);
                        }
                    }
                }
                self.tool(Tool::Lanes);
                let place =
                    |id: &str| systems.iter().find(|system| system.id.as_str() == id).unwrap().at;
                for lane in lanes.iter() {
                    self.drag(&lane.split(' ').map(place).collect::<Vec<_>>());
                }
                self.tool(Tool::Wormholes);
                for ends in systems.iter().filter_map(|system| Some([system.at, system.wormhole?]))
                {
                    self.drag(&ends);
                }
            }
            Plan::Expansion { planets, docks, population } => {
                for planet in planets {
                    let last_column = planet.columns.split(' ').count() as f32 - 1.0;
                    let last_row = planet.icons.len() as f32 - 1.0;
                    self.drag(&[planet.grid.at, planet.grid.point(last_column, last_row)]);
                    for (icons, asset) in planet.icons.iter().zip(planet.rows.split(' ')) {
                        self.write(&format!("{icons} {asset}"));
                    }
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
                    let specialty = codes::of(Asset::Specialty(run.specialty));
                    let resource = codes::of_resource(run.resource);
                    self.write(&format!("{specialty} {} {resource}", run.count));
                }
                self.tool(Tool::Chart);
                self.click(chart.at);
                for row in
                    [&chart.triangle, &chart.diamond, &chart.round, &chart.goods, &chart.councilors]
                {
                    self.numbers(row);
                    self.enter();
                }
                for (tool, circles) in [
                    (Tool::GoodsCircles, chart.goods_circles),
                    (Tool::VoteCircles, chart.vote_circles),
                ] {
                    self.tool(tool);
                    self.click(circles.at);
                    self.numbers(&[circles.count / 10, circles.count % 10]);
                }
            }
            Plan::Warfare { grid, rows, units, wars, .. } => {
                self.fit(grid, grid.point(9.0, 15.0));
                for (row, text) in rows.iter().enumerate() {
                    for (column, code) in
                        text.split_whitespace().enumerate().filter(|(_, code)| *code != codes::NODE)
                    {
                        self.click(grid.point(column as f32, row as f32));
                        self.write(code);
                    }
                }
                self.tool(Tool::Units);
                for unit in units {
                    self.click(unit.run(0).at);
                    for (row, text) in (1..).zip(&unit.shape) {
                        for (column, _) in (1..).zip(text.chars()).filter(|(_, node)| *node == '#')
                        {
                            self.press(&format!("Shape: row {row}, column {column}"));
                        }
                    }
                    if let Some(lock) = unit.lock {
                        self.write(&codes::of(Asset::Specialty(lock)));
                        self.enter();
                    }
                    for (cost, vp) in &unit.copies {
                        self.write(&format!("{cost} {vp}"));
                    }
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
            let specialty = codes::of(Asset::Specialty(cost.specialty));
            self.write(&format!("{} {specialty}", cost.research));
        }
        self.tool(Tool::Dice);
        self.click(draft.dice);
        self.press("Finish the sheet");
    }
}

/// Run with `--nocapture` to see the counts that `docs/studio.md` gives.
fn trace_through_the_window(sheet: Sheet) {
    let original = house(sheet);
    let flat = drawn(&original);
    let keys = Tracer::new(Draft::blank(sheet, Edition::B));
    let mut hand = Hand { window: Window::new(), inputs: 0, keys, tremor: Monkey::new(1) };
    hand.straighten(sheet, &flat);
    hand.trace(&original.draft);
    let sheet_files = hand.window.sees("ready to play").sheet_files();
    let traced = sheet_files.layout((sheet, Edition::B)).unwrap();

    let rules = |cell: &Cell| {
        let neighbors = std::collections::BTreeSet::from_iter(cell.neighbors.iter().copied());
        (cell.kind.clone(), cell.asset, neighbors)
    };
    assert_eq!(traced.cells.len(), original.cells.len());
    for (traced, original) in traced.cells.iter().zip(&original.cells) {
        assert_eq!(rules(traced), rules(original), "{:?}", original.site);
        assert!(Pos2::from(traced.at).distance(original.at.into()) < 1.5);
    }
    assert_eq!(traced.projects, original.projects);
    let [ours, theirs] = [&traced.units, &original.units]
        .map(|units| units.iter().map(|unit| (unit.infantry, &unit.orientations)));
    assert!(ours.eq(theirs));
    assert!(traced.values().eq(original.values()));

    let small = |image: &RgbImage| image::imageops::thumbnail(image, 46, 36).into_raw();
    let straight = image::open(sheet_files.photo_under(traced).unwrap()).unwrap().into_rgb8();
    let shades = small(&straight).into_iter().zip(small(&flat));
    let difference = shades.map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>() / (46 * 36 * 3);
    assert!(difference < 8, "the straightened photo differs by {difference} of 255");
    let mine = hand.window.stored_box();
    for (key, value) in original.values() {
        let is_kept = mine.get(&key).is_some_and(|known| known.value == value);
        assert!(is_kept, "what was traced fills My box");
    }
    let (inputs, cells) = (hand.inputs, traced.cells.len());
    println!("{sheet:?}: {inputs} inputs for {cells} cells");
    assert!(inputs * 2 <= cells * 5, "{inputs} inputs for {cells} cells");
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
fn no_run_of_inputs_breaks_a_draft_and_undo_takes_them_all_back() {
    for (sheet, seed) in
        Sheet::ALL.into_iter().flat_map(|sheet| (0..6).map(move |seed| (sheet, seed)))
    {
        let start =
            if seed % 2 == 0 { Draft::blank(sheet, Edition::B) } else { house(sheet).draft };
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
            let choices: Vec<Input> = if monkey.below(2) == 0 {
                others.to_vec()
            } else {
                typed.chain([Input::NextLine]).collect()
            };
            tracer.input(monkey.pick(&choices));
            if step % 10 == 0 {
                let (sketch, faults) = Layout::sketch(tracer.work().draft.clone());
                let figures = art(&sketch, &boxes::house(), Ground::Tracing);
                let svg = crate::scene::svg(&figures, Colours::UNKNOWN);
                assert!(!svg.contains("<&>"));
                for part in faults.iter().filter_map(|fault| sketch.draft.locate(fault).1).take(1) {
                    tracer.input(Input::Select(part));
                }
            }
        }
        while tracer.can_undo() {
            tracer.input(Input::Undo);
        }
        assert_eq!(tracer.work().draft, start);
    }
}
