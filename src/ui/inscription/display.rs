//! What the table display shows of a game of Twilight Inscription.

use super::widgets::photo;
use super::{ending, moments};
use crate::inscription::Game;
use crate::inscription::game_box::CardId;
use crate::journal::Actor;
use crate::scene::display::HEIGHT;
use crate::scene::inscription::display::{Showing, display};
use egui::{Rect, Ui, pos2};

/// `link` is what a phone opens to join, while phones are on.
pub fn paint(ui: &mut Ui, rect: Rect, game: &Game, link: Option<&str>, enlarged: Option<&CardId>) {
    let album = photo::album(ui).filter(|_| !game.view(Actor::Table).game_box().house);
    let photo_of = &|card: &CardId| Some(album.as_ref()?.card_photo(card)?.name);
    let showing = Showing {
        photo_of,
        enlarged,
        has_code: link.is_some(),
        beat: ending::beat(ui, &game.view(Actor::Table)),
    };
    let (width, to_screen) =
        crate::ui::display::fill(ui, rect, link, |width| display(game, width, showing));
    // It lies over the seats, so that the round stays in view.
    let foot =
        Rect::from_min_max(pos2(0.02 * width, 0.815 * HEIGHT), pos2(0.98 * width, 0.975 * HEIGHT));
    moments::show(ui, game, to_screen * foot, 2.6 * to_screen.scaling);
}
