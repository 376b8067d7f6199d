//! Setting up a game of Twilight Imperium.

use crate::imperium::factions::Faction;
use crate::imperium::{Player, Setup};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::store::prefs::Prefs;
use crate::text::{imperium as words, t};
use crate::ui::dialogs::{LABEL_WIDTH, option};
use crate::ui::frame;
use crate::ui::request::Request;
use crate::ui::screens::seats::{Seated, Seats};
use crate::ui::theme::{TARGET, Type};
use crate::ui::widgets::picker::{Pick, Picker};
use crate::ui::widgets::{Button, NumberField, Text, choice, layout};
use egui::Ui;
use rand::seq::SliceRandom;

const FIRST_TABLE: usize = 4;
const FACTION_WIDTH: f32 = 210.0;

pub struct SetupScreen {
    setup: Setup,
    /// The Speaker is the starred seat, and not left to chance.
    starred: bool,
    naming: Option<usize>,
    /// The seat whose faction is being chosen.
    choosing: Option<(usize, Picker)>,
}

impl Seated for Player {
    fn nameless(colour: u8) -> Player {
        Player { colour, ..Player::default() }
    }

    fn name_and_colour(&mut self) -> (&mut String, &mut u8) {
        (&mut self.name, &mut self.colour)
    }

    fn own_width(&self) -> f32 {
        FACTION_WIDTH
    }
}

impl SetupScreen {
    /// From `table`, or else from the last one.
    pub fn new(prefs: &Prefs, table: Option<Setup>) -> SetupScreen {
        let table = table.or(prefs.imperium.clone());
        SetupScreen {
            naming: table.is_none().then_some(0),
            setup: table.unwrap_or_else(|| Setup::for_players(FIRST_TABLE, 0)),
            starred: false,
            choosing: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, prefs: &Prefs, out: &mut Vec<Request>) {
        if layout::title_bar(ui, t!("ti"), |_| {}) {
            out.push(Request::Home);
        }
        if frame::start_bar(
            ui,
            self.setup.check().err().map(|refusal| words::refusal(&refusal, None)),
        ) {
            let speaker = if self.starred {
                self.setup.speaker
            } else {
                Seat(rand::random_range(0..self.setup.players.len() as u8))
            };
            let mut setup = Setup { speaker, seed: rand::random(), ..self.setup.clone() };
            for player in &mut setup.players {
                player.name = player.name.trim().to_owned();
            }
            out.push(Request::StartImperium(setup));
        }
        layout::page(ui, "imperium setup", 1100.0..=1300.0, |ui| {
            layout::columns(ui, ui.available_width() * 0.56, |ui, first| {
                layout::panel(ui, None, |ui| {
                    if first { self.seats(ui, prefs) } else { self.options(ui) }
                })
            });
        });
        let Setup { players, prophecy, .. } = &mut self.setup;
        self.choosing.take_if(|(index, _)| *index >= players.len());
        self.choosing.take_if(|(index, picker)| {
            let typed =
                Player::typed_faction(picker.query()).filter(|name| Faction::named(name).is_none());
            let typed =
                typed.map(|name| Pick::new(t!("ti-own-faction", name = name.as_str()), Some(name)));
            let free = Faction::all(*prophecy).filter(|faction| {
                players.iter().all(|player| player.faction.as_ref() != Some(&faction.name))
            });
            let picks = free
                .map(|faction| Pick::new(&faction.name, Some(faction.name.clone())))
                .chain(typed)
                .chain([Pick::new("–", None)])
                .collect();
            !picker
                .show(ui, &t!("faction-choose"), picks, |faction| players[*index].faction = faction)
        });
    }

    fn seats(&mut self, ui: &mut Ui, prefs: &Prefs) {
        Text::new(t!("setup-seats"), Type::Heading).show(ui);
        let (counts, Setup { players, speaker, .. }) = (self.setup.seats(), &mut self.setup);
        let seats = Seats {
            players,
            speaker,
            starred: &mut self.starred,
            naming: &mut self.naming,
            counts,
            limit: t!("ti-refusal-seat-count"),
        };
        seats.show(ui, &prefs.names, |ui, index, player| {
            let name = t!("faction-of", name = t!("seat-number", number = index + 1));
            if Button::new(player.faction.clone().unwrap_or_else(|| t!("ti-faction")))
                .name(name)
                .text(Type::Body)
                .width(FACTION_WIDTH)
                .show(ui)
            {
                self.choosing = Some((index, Picker::default()));
            }
        });
    }

    fn options(&mut self, ui: &mut Ui) {
        let setup = &mut self.setup;
        Text::new(t!("setup-table"), Type::Heading).show(ui);
        option(
            ui,
            t!("ti-setup-expansion"),
            &mut setup.prophecy,
            &[(false, t!("ti-base-game")), (true, words::PROPHECY.into())],
        );
        layout::row(ui, |ui| {
            Text::new(t!("ti-setup-target"), Type::Strong)
                .cell(ui, egui::vec2(LABEL_WIDTH, TARGET));
            let range = (*Setup::TARGETS.start()).into()..=(*Setup::TARGETS.end()).into();
            let field = NumberField::new(
                t!("ti-setup-target"),
                "target",
                Some(i16::from(setup.target)),
                range,
            );
            setup.target =
                field.steppers().show(ui).flatten().map_or(setup.target, |target| target as u8);
            let usual = [10, 14].map(|target: u8| (target, target.to_string()));
            setup.target = choice(
                ui,
                &t!("ti-setup-target"),
                Some(setup.target),
                &usual,
                ui.available_width(),
            )
            .unwrap_or(setup.target);
        });
        option(
            ui,
            t!("speaker"),
            &mut self.starred,
            &[(false, t!("ti-speaker-random")), (true, t!("ti-speaker-starred"))],
        );
        option(
            ui,
            t!("ti-setup-objectives"),
            &mut setup.app_deals,
            &[(false, t!("dealer-table")), (true, t!("dealer-app"))],
        );
        Text::new(t!("ti-setup-objectives-help"), Type::Small).show(ui);
        for (label, first_game) in [(t!("ti-deal-any"), false), (t!("ti-deal-first-game"), true)] {
            let mut deck: Vec<_> = Faction::boxed(setup.prophecy)
                .filter(|faction| faction.first_game || !first_game)
                .collect();
            let too_few = (deck.len() < setup.players.len())
                .then(|| t!("refusal-seat-count", max = deck.len()));
            if Button::new(label).icon(Icon::Faction).unless(too_few).show_wide(ui) {
                deck.shuffle(&mut rand::rng());
                for (player, faction) in setup.players.iter_mut().zip(deck) {
                    player.faction = Some(faction.name.clone());
                }
            }
        }
    }
}
