//! Photos of the player's own sheets: the pad that is one, and the dialogs about them.

use super::{Node, Offer, Press};
use super::{Own, pad};
use crate::inscription::Game;
use crate::inscription::sheets::layout::SIZE;
use crate::scene::{Figure, Ink};
use crate::screens::Arrival;
use crate::screens::inscription::offers::photos::{Act, Board, Choice, Prompt, Shown, Touch};
use crate::screens::tree::{self, Dialog, Framing, Picture, Shape, Style, Target, group, text};
use crate::text::t;

fn press(own: Own, act: Act) -> Press {
    match (act, act.only_points(own.photos, &own.state.pointing)) {
        (Act::Shoot(shot), _) => Press::Shoot(serde_json::to_string(&shot).unwrap_or_default()),
        (_, Some(pointing)) => own.turn(|state| state.pointing = pointing),
        (_, None) => Press::touch(super::Touch::Photo { photo: act }),
    }
}

pub fn button(own: Own, choice: Choice) -> Offer {
    let mut button = Offer::new(choice.label, press(own, choice.act)).named(choice.name);
    if let Some(picture) = choice.asset.map(pad::token).or(choice.icon.map(Picture::icon)) {
        button = button.picture(picture);
    }
    if let Some(chosen) = choice.chosen {
        button = button.chosen(chosen);
    }
    if choice.primary { button.primary() } else { button }.unless(choice.blocked)
}

/// Its picture, over small words.
pub fn tile(own: Own, choice: Choice) -> Offer {
    let label = Some(choice.label.clone()).filter(|label| !label.is_empty());
    button(own, choice).without_words().detail(label)
}

/// What the page's script sends with a tap on a picture.
pub fn touch(arrival: &Arrival) -> Touch {
    let number = |field: &str| arrival.fields.get(field)?.parse::<f32>().ok();
    Touch {
        at: number("x").zip(number("y")).map(Into::into),
        reach: number("reach").unwrap_or(0.0),
        corners: arrival.fields.get("corners").and_then(|it| serde_json::from_str(it).ok()),
    }
}

fn board(own: Own, Board { name, photo, marks, targets, act }: Board) -> Node {
    let targets = targets.into_iter().map(|(name, token)| Target {
        name,
        at: token.at,
        radius: token.radius,
        glow: None,
    });
    Node::Sheet(Box::new(tree::Sheet {
        name,
        print: String::new(),
        photo: Some(photo),
        marks: Picture::new(SIZE, &marks),
        targets: targets.collect(),
        focus: None,
        press: act.map_or_else(|| own.turn(|_| {}), |act| press(own, act)),
        anywhere: true,
    }))
}

/// The sheets' tabs and the photo, unless the grid shows.
pub fn pad(own: Own) -> Option<[Node; 3]> {
    let (photos, pointing) = (own.photos, &own.state.pointing);
    let sheet = photos.shown(pointing)?;
    let tabs = photos.tabs(sheet).map(|tab| {
        let ink = tab.icon.map_or(Ink::Gold, |icon| icon.ink());
        tile(own, tab).ink(ink)
    });
    let switch = photos.switch(pointing).map(|switch| tile(own, switch));
    Some([
        group(Shape::Even, tabs.into_iter().chain(switch)),
        board(own, photos.board(sheet, pointing)?),
        group(Shape::Shelf, [button(own, photos.menu_choice())]),
    ])
}

pub fn reminder(own: Own) -> Option<Node> {
    let (words, choice) = own.photos.reminder()?;
    Some(group(
        Shape::Panel,
        [text(words, Style::Small), group(Shape::Column, [button(own, choice)])],
    ))
}

pub fn dialog(own: Own) -> Option<Dialog<Game>> {
    let Prompt { title, lines, shown, rows, tiles, close } =
        own.photos.prompt(&own.state.pointing)?;
    let cutout = |picture: String| {
        let (centre, size, otherwise) = (Picture::CENTRE, Picture::SIDE, Vec::new());
        Picture::square(&[Figure::Cutout { picture, centre, size, otherwise }]).named("")
    };
    let mut children = Vec::from_iter(match shown {
        Shown::Nothing => None,
        Shown::Progress(share) => Some(Node::Progress { share }),
        Shown::Corners { photo, size, corners } => {
            let names = [0, 1, 2, 3].map(|corner| t!("photo-corner", corner = corner));
            Some(Node::Framing(Box::new(Framing {
                photo,
                size,
                corners,
                names,
                press: press(own, Act::Place),
            })))
        }
        Shown::Board(shown) => Some(board(own, shown)),
        Shown::Cutouts(names) => Some(group(Shape::Even, names.into_iter().map(cutout))),
    });
    let styles = [Style::Body].into_iter().chain(std::iter::repeat(Style::Small));
    children.extend(lines.into_iter().zip(styles).map(|(line, style)| text(line, style)));
    let row = |row: Vec<Choice>| group(Shape::Choices, row.into_iter().map(|it| button(own, it)));
    let tiles = group(Shape::Tiles, tiles.into_iter().map(|it| tile(own, it)));
    // What is likeliest comes last, under the thumb.
    children.extend([tiles].into_iter().chain(rows.into_iter().map(row)));
    Some(Dialog::new(title, press(own, close), children))
}
