//! The small pictures of the guide and the rules reference. Each shows one idea.

use super::{Canvas, FAINT, WASH, moved};
use crate::inscription::Resource::{self, Influence, Material, Research};
use crate::inscription::ledger::{Asset, Commodity, Specialty};
use crate::inscription::table::dice::{Dice, Face};
use crate::inscription::{Lesson, Sheet, Side, Stage};
use crate::scene::inscription::{asset_icon, die};
use crate::scene::{Dash, Figure, Icon, Ink, Point};
use crate::text::topics::Topic;
use crate::text::{Words, t};

/// A diagram's width and height.
pub const DIAGRAM: [f32; 2] = [240.0, 80.0];
/// How far down a diagram's middle is.
const MIDDLE: f32 = 40.0;
/// The radius of a small token.
const TOKEN: f32 = 11.0;
/// How far a slash reaches from its middle along each axis.
const SLASH_REACH: f32 = 9.0;

/// The places of `count` things that are centred in a row.
fn spread(count: usize, pitch: f32) -> impl Iterator<Item = Point> {
    (0..count).map(move |nth| {
        [DIAGRAM[0] / 2.0 + (nth as f32 - (count - 1) as f32 / 2.0) * pitch, MIDDLE]
    })
}

impl Canvas {
    fn circled(&mut self, at: Point) {
        self.ring(at, TOKEN + 3.0, 1.6, Ink::Text);
    }

    fn stroke(&mut self, at: Point, down: f32) {
        let points = vec![moved(at, -SLASH_REACH, -down), moved(at, SLASH_REACH, down)];
        self.line(points, 1.8, Ink::Text);
    }

    fn slashed(&mut self, at: Point) {
        self.stroke(at, -SLASH_REACH);
    }

    fn crossed(&mut self, at: Point) {
        self.slashed(at);
        self.stroke(at, SLASH_REACH);
    }

    fn leads_to(&mut self, at: Point) {
        self.icon(Icon::Right, at, 12.0);
    }

    /// What is paid, on the left, with an arrow to the rest.
    fn paying(&mut self, resources: &[Resource]) {
        if let [first, second] = *resources {
            self.icon(first, [24.0, MIDDLE - 21.0], 22.0);
            self.centred(t!("art-or"), [24.0, MIDDLE], 8.0, FAINT);
            self.icon(second, [24.0, MIDDLE + 21.0], 22.0);
        } else {
            for &resource in resources {
                self.icon(resource, [24.0, MIDDLE], 28.0);
            }
        }
        self.leads_to([54.0, MIDDLE]);
    }

    fn assets(&mut self, assets: &[Asset]) {
        let radius = (112.0 / assets.len() as f32 * 0.9).min(24.0);
        for (&asset, at) in assets.iter().zip(spread(assets.len(), radius * 2.2)) {
            self.token(asset, at, radius);
        }
    }

    fn captioned(&mut self, things: &[(Icon, String)]) {
        for ((icon, caption), at) in things.iter().zip(spread(things.len(), 60.0)) {
            self.icon(*icon, moved(at, 0.0, -8.0), 34.0);
            self.centred(caption, moved(at, 0.0, 22.0), 7.5, Ink::Text);
        }
    }

    fn systems(&mut self, claiming: bool) {
        let [home, near, far] = [[88.0, 52.0], [148.0, 26.0], [208.0, 52.0]];
        let lane = |from: Point, to: Point| {
            let slope = (to[1] - from[1]) * 0.22;
            vec![moved(from, 13.0, slope), moved(to, -13.0, -slope)]
        };
        self.paying(if claiming { &[Influence] } else { &[Material, Research] });
        self.line(lane(home, near), 2.0, Ink::Orange);
        let (width, dash) = if claiming { (1.0, Dash::Dotted) } else { (2.4, Dash::Solid) };
        self.styled_line(lane(near, far), width, Ink::Text, dash);
        self.icon(Icon::Home, home, 18.0);
        self.token(Asset::Planet, near, TOKEN);
        self.token(Asset::Vp(2), far, TOKEN);
        if claiming {
            self.circled(near);
        }
    }

    /// A cost that is crossed out, and what it gives.
    fn cost(&mut self, resources: &[Resource], gives: Asset, y: f32, paid: usize) {
        for (nth, &resource) in resources.iter().enumerate() {
            let at = [60.0 + 30.0 * nth as f32, y];
            self.icon(resource, at, 20.0);
            if nth < paid {
                self.slashed(at);
            }
        }
        self.leads_to([148.0, y]);
        self.token(gives, [178.0, y], TOKEN);
        if paid == resources.len() {
            self.circled([178.0, y]);
        }
    }

    fn hexes(&mut self, claiming: bool) {
        self.paying(if claiming { &[Influence, Research] } else { &[Material] });
        let assets =
            [Asset::Vp(1), Asset::Commodity(Commodity::Diamond), Asset::Councilor, Asset::Vp(3)];
        for (nth, asset) in assets.into_iter().enumerate() {
            let at = [96.0 + 38.0 * nth as f32, MIDDLE];
            self.hexagon(at, 21.0, Ink::Orange.faded(0.14));
            if nth > 0 {
                self.token(asset, at, TOKEN);
            }
            if nth < 2 {
                self.crossed(at);
            }
            if nth == 2 && claiming {
                self.circled(at);
            }
        }
    }

    /// A line through `points`, of which the first `nodes` have a dot.
    fn small_unit(&mut self, points: Vec<Point>, nodes: usize) {
        for &at in &points[..nodes] {
            self.disc(at, 4.0, Ink::Text);
        }
        self.line(points, 2.4, Ink::Text);
    }

    fn small_war_grid(&mut self, with_strength: bool) {
        let node =
            |column: u8, row: u8| [70.0 + 20.0 * f32::from(column), 60.0 - 20.0 * f32::from(row)];
        for column in 0..6 {
            for row in 0..3 {
                self.disc(node(column, row), 1.6, FAINT);
            }
        }
        self.line(vec![[58.0, 72.0], [182.0, 72.0]], 2.0, Ink::Orange);
        self.styled_line(vec![[120.0, 8.0], [120.0, 70.0]], 0.6, Ink::Red, Dash::Dashed);
        self.icon(Icon::Anomaly, node(4, 1), 14.0);
        self.token(Asset::Vp(1), node(1, 1), 8.0);
        self.ring(node(1, 1), 10.5, 1.4, Ink::Text);
        self.small_unit(vec![node(0, 0), node(1, 0), moved(node(1, 1), 0.0, 10.0)], 2);
        self.small_unit(vec![node(3, 0), node(4, 0)], 2);
        if !with_strength {
            return;
        }
        for (icon, x, strength) in [(Icon::ArrowLeft, 28.0, "3"), (Icon::ArrowRight, 212.0, "2")] {
            self.icon(icon, [x, 24.0], 18.0);
            self.centred(strength, [x, 50.0], 24.0, Ink::Text);
        }
    }

    /// Draws the assets that are given, an arrow, and the assets that they bring.
    fn exchange(&mut self, from: &[Asset], to: &[Asset]) {
        let row = from.iter().map(Some).chain([None]).chain(to.iter().map(Some));
        for (asset, at) in row.zip(spread(from.len() + to.len() + 1, 38.0)) {
            match asset {
                Some(&asset) => self.token(asset, at, 16.0),
                None => self.leads_to(at),
            }
        }
    }

    fn dice(&mut self, faces: [Face; 3], black: bool) {
        for (face, at) in faces.into_iter().zip(spread(3, 58.0)) {
            self.figures.extend(die(face, black, at, 46.0));
        }
    }

    fn focus(&mut self, face: Face) {
        self.token(Asset::Focus(face.resource()), [66.0, MIDDLE], 20.0);
        self.leads_to([116.0, MIDDLE]);
        self.figures.extend(die(face, false, [170.0, MIDDLE], 50.0));
    }

    fn lesson(&mut self, lesson: Lesson) {
        let sheets = Sheet::ALL.map(|sheet| (sheet.into(), sheet.words()));
        match lesson {
            Lesson::Welcome | Lesson::Choose => self.captioned(&sheets),
            Lesson::Resources => {
                self.captioned(&Resource::ALL.map(|resource| (resource.into(), resource.words())))
            }
            Lesson::OnScreen => {
                self.assets(&[Asset::Vp(1), Asset::Planet, Asset::Vote]);
                self.ring([120.0, MIDDLE], 27.0, 2.5, Ink::Blue);
                self.disc([120.0, MIDDLE], 27.0, Ink::Blue.faded(0.18));
            }
            Lesson::Round => {
                self.plate([22.0, 10.0], [66.0, 70.0], Ink::Blue.faded(0.25));
                for x in [34.0, 54.0] {
                    self.icon(Influence, [x, MIDDLE], 16.0);
                }
                for x in [86.0, 154.0] {
                    self.leads_to([x, MIDDLE]);
                }
                self.figures.extend(die(Face::Single(Material), true, [120.0, MIDDLE], 36.0));
                self.icon(Sheet::Navigation, [194.0, MIDDLE], 40.0);
            }
            Lesson::ClaimSystem => self.systems(true),
            Lesson::Explore => self.systems(false),
            Lesson::Dice => self.dice([Material, Material, Influence].map(Face::Single), true),
            Lesson::UnlockPlanet => {
                self.token(Asset::Planet, [64.0, MIDDLE], 17.0);
                self.slashed([64.0, MIDDLE]);
                self.leads_to([108.0, MIDDLE]);
                self.icon(Icon::Planet, [170.0, MIDDLE], 64.0);
            }
            Lesson::Develop => {
                self.cost(&[Material, Influence, Research], Asset::Population, 23.0, 3);
                self.cost(&[Influence, Influence, Material], Asset::Councilor, 57.0, 1);
            }
            Lesson::Technology => {
                self.plate([14.0, 18.0], [226.0, 62.0], WASH);
                for at in [36.0, 64.0, 92.0].map(|x| [x, MIDDLE]) {
                    self.icon(Research, at, 20.0);
                    self.slashed(at);
                }
                self.centred(t!("art-or"), [120.0, MIDDLE], 9.0, FAINT);
                self.token(Asset::Specialty(Specialty::Propulsion), [148.0, MIDDLE], TOKEN);
                self.leads_to([176.0, MIDDLE]);
                self.icon(Icon::Check, [204.0, MIDDLE], 22.0);
            }
            Lesson::Scrap => self.hexes(false),
            Lesson::ClaimSpace => self.hexes(true),
            Lesson::Build => {
                self.cost(&[Material; 3], Asset::Vp(1), MIDDLE, 3);
                self.small_unit(vec![[206.0, 30.0], [206.0, 50.0], [226.0, 50.0]], 3);
            }
            Lesson::Deploy => self.small_war_grid(false),
            Lesson::Strength => self.small_war_grid(true),
            Lesson::War => {
                self.small_war_grid(true);
                self.line(vec![[58.0, 9.0], [182.0, 9.0]], 2.0, Ink::Orange);
                self.icon(Icon::Up, [190.0, 40.0], 12.0);
            }
            Lesson::Dashed => self.assets(&[
                Asset::Planet,
                Asset::Specialty(Specialty::Biotic),
                Asset::Focus(Material),
                Asset::TradeGood,
                Asset::Vote,
            ]),
            Lesson::Dotted => self.assets(&[
                Asset::Vp(2),
                Asset::Commodity(Commodity::Triangle),
                Asset::Councilor,
                Asset::Population,
                Asset::Neighbor(Side::Left),
            ]),
            Lesson::Factions => self.assets(&[Asset::Faction]),
            Lesson::Focus => self.focus(Face::Double(Research)),
            Lesson::Mecatol => self.assets(&[Asset::Mecatol, Asset::Relic]),
            Lesson::Ai => {
                self.figures.extend(die(Face::Single(Material), false, [40.0, MIDDLE], 34.0));
                self.leads_to([74.0, MIDDLE]);
                for nth in 0..5 {
                    let paint = Ink::Teal.faded(if nth < 3 { 1.0 } else { 0.25 });
                    self.disc([98.0 + 18.0 * nth as f32, MIDDLE], 6.0, paint);
                }
                self.icon(Icon::Robot, [206.0, MIDDLE], 30.0);
            }
            Lesson::Production => {
                self.exchange(&Commodity::ALL.map(Asset::Commodity), &[Asset::TradeGood])
            }
            Lesson::Council | Lesson::CouncilAi => {
                self.exchange(&[Asset::Councilor], &[Asset::Vote; 2])
            }
            Lesson::Stop => {
                for (stage, at) in Stage::ALL.into_iter().zip(spread(5, 42.0)) {
                    let played = stage.number() <= 3;
                    self.disc(at, 17.0, if played { Ink::Gold.into() } else { WASH });
                    let paint = if played { Ink::OnAccent.into() } else { FAINT };
                    self.centred(stage.numeral(), at, 15.0, paint);
                }
            }
            Lesson::Scoring => self.exchange(&[Asset::TradeGood; 2], &[Asset::Vp(1)]),
        }
    }
}

/// A lesson on the dice shows those that were rolled, and none while the table's own are unknown.
pub fn lesson_diagram(lesson: Lesson, rolled: Option<Dice>) -> Vec<Figure> {
    let mut canvas = Canvas::default();
    match (lesson, rolled) {
        (Lesson::Dice, Some(Dice { black: Some(mut faces), .. })) => {
            faces.sort();
            canvas.dice(faces.map(Face::Single), true);
        }
        (Lesson::Dice, Some(_)) => {}
        (Lesson::Focus, Some(dice)) if let Some(face) = dice.focus_face(Research) => {
            canvas.focus(face)
        }
        _ => canvas.lesson(lesson),
    }
    canvas.figures
}

/// The assets that a topic is about.
fn assets_of(topic: Topic) -> Vec<Asset> {
    match topic {
        Topic::Vp => vec![Asset::Vp(2)],
        Topic::Planet => vec![Asset::Planet],
        Topic::TradeGood => vec![Asset::TradeGood],
        Topic::Vote => vec![Asset::Vote],
        Topic::Specialty => Specialty::ALL.map(Asset::Specialty).into(),
        Topic::Focus => Resource::ALL.map(Asset::Focus).into(),
        Topic::Commodity => {
            [Commodity::ALL.map(Asset::Commodity), Commodity::ALL.map(Asset::DoubleCommodity)]
                .concat()
        }
        Topic::Councilor => vec![Asset::Councilor],
        Topic::Population => vec![Asset::Population],
        Topic::Faction => vec![Asset::Faction],
        Topic::Relic => vec![Asset::Relic],
        Topic::Neighbor => Side::ALL.map(Asset::Neighbor).into(),
        Topic::Mecatol => vec![Asset::Mecatol],
        _ => Vec::new(),
    }
}

/// Draws a topic's diagram, which is empty if the topic has none.
pub fn topic_diagram(topic: Topic) -> Vec<Figure> {
    let mut canvas = Canvas::default();
    match topic {
        Topic::Overview => canvas.lesson(Lesson::Welcome),
        Topic::Resources => canvas.lesson(Lesson::Resources),
        Topic::FocusDice => canvas.lesson(Lesson::Focus),
        Topic::Technologies => canvas.lesson(Lesson::Technology),
        Topic::Scoring => canvas.lesson(Lesson::Scoring),
        Topic::Navigation => canvas.lesson(Lesson::Explore),
        Topic::ClaimingSystems => canvas.lesson(Lesson::ClaimSystem),
        Topic::Expansion => canvas.lesson(Lesson::Develop),
        Topic::Industry => canvas.lesson(Lesson::ClaimSpace),
        Topic::Chart | Topic::Production => canvas.lesson(Lesson::Production),
        Topic::Building => canvas.lesson(Lesson::Build),
        Topic::Deploying => canvas.lesson(Lesson::Deploy),
        Topic::Strategy => canvas.lesson(Lesson::Round),
        Topic::War => canvas.lesson(Lesson::War),
        Topic::Council => canvas.lesson(Lesson::Council),
        Topic::Ai => canvas.lesson(Lesson::Ai),
        Topic::Assets => canvas.assets(&[Asset::Population, Asset::Planet]),
        _ if assets_of(topic).is_empty() => {}
        _ => canvas.assets(&assets_of(topic)),
    }
    canvas.figures
}

/// An asset's own icon, for the list of topics.
pub fn topic_icon(topic: Topic, centre: Point, size: f32) -> Vec<Figure> {
    assets_of(topic).first().map(|&asset| asset_icon(asset, centre, size)).unwrap_or_default()
}
