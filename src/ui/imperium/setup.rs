//! Setting up a game of Twilight Imperium.

use crate::imperium::factions::Faction;
use crate::imperium::galaxy::{Fault, ParsedMap};
use crate::imperium::{Player, Setup};
use crate::journal::Seat;
use crate::scene::Icon;
use crate::store::prefs::Prefs;
use crate::text::Words;
use crate::text::{imperium as words, t};
use crate::ui::dialogs::{LABEL_WIDTH, option};
use crate::ui::frame;
use crate::ui::request::Request;
use crate::ui::screens::seats::{Seated, Seats};
use crate::ui::theme::{TARGET, Type};
use crate::ui::widgets::picker::Picker;
use crate::ui::widgets::{Button, NumberField, Text, TextField, choose, layout};
use egui::Ui;
use rand::seq::SliceRandom;

const FIRST_TABLE: usize = 4;
const FACTION_WIDTH: f32 = 210.0;

pub struct SetupScreen {
    setup: Setup,
    /// The Speaker is the starred seat, and not left to chance.
    starred: bool,
    naming: Option<usize>,
    /// The map string, as it was typed or pasted.
    map: String,
    /// The string whose homes last set the seats and their factions.
    seated_map: String,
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
            map: String::new(),
            seated_map: String::new(),
            choosing: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, prefs: &Prefs, out: &mut Vec<Request>) {
        let tools = |ui: &mut Ui| {
            let pages = [
                (Icon::Planet, t!("galaxy"), Request::Galaxy),
                (Icon::Swords, t!("battle"), Request::Battle),
            ];
            for (icon, label, request) in pages {
                if Button::new(label).icon(icon).show(ui) {
                    out.push(request);
                }
            }
        };
        if layout::title_bar(ui, t!("ti"), tools) {
            out.push(Request::Home);
        }
        let map = self.read_map();
        let obstacle = self
            .setup
            .check()
            .err()
            .map(|refusal| words::refusal(&refusal, None))
            .or(map.clone().err());
        if frame::start_bar(ui, obstacle) {
            let mut setup = Setup { seed: rand::random(), ..self.setup.clone() };
            if !self.starred {
                setup.speaker = Seat(rand::random_range(0..setup.players.len() as u8));
            }
            for player in &mut setup.players {
                player.name = player.name.trim().to_owned();
            }
            out.push(Request::StartImperium(setup, map.ok().flatten().map(|map| map.galaxy)));
        }
        layout::page(ui, "imperium setup", 1100.0..=1300.0, |ui| {
            layout::columns(ui, ui.available_width() * 0.56, |ui, first| {
                layout::panel(ui, None, |ui| {
                    if first {
                        self.seats(ui, prefs)
                    } else {
                        self.options(ui);
                        self.map(ui)
                    }
                })
            });
        });
        self.choose_faction(ui);
    }

    /// `None` while nothing is typed. The error says why the game cannot have that galaxy.
    fn read_map(&self) -> Result<Option<ParsedMap>, String> {
        let map = match self.map.parse::<ParsedMap>() {
            Err(Fault::Empty) => return Ok(None),
            read => read.map_err(|fault| fault.words())?,
        };
        let (homes, players) = (map.galaxy.homes().len(), self.setup.players.len());
        if map.galaxy.needs_prophecy() && !self.setup.prophecy {
            Err(t!("ti-map-needs-prophecy"))
        } else if homes != players {
            Err(t!("ti-map-homes", homes = homes, players = players))
        } else {
            Ok(Some(map))
        }
    }

    fn map(&mut self, ui: &mut Ui) {
        let field =
            TextField::new(t!("galaxy-string"), ui.available_width(), super::galaxy::LONGEST_PASTE)
                .placeholder(t!("ti-map-help"));
        let length_before = self.map.len();
        let response = field.show(ui, &mut self.map);
        // A string that is half typed has other homes, so it seats nobody yet.
        let is_whole = self.map.len().abs_diff(length_before) > 1 || response.lost_focus();
        if is_whole
            && self.map != self.seated_map
            && let Ok(map) = self.map.parse::<ParsedMap>()
        {
            self.seated_map.clone_from(&self.map);
            self.setup.seat_round(&map.galaxy);
        }
        for doubt in self.read_map().ok().flatten().iter().flat_map(|map| &map.doubts) {
            Text::new(doubt.words(), Type::Small).gold().show(ui);
        }
    }

    fn choose_faction(&mut self, ui: &Ui) {
        let Setup { players, prophecy, .. } = &mut self.setup;
        let Some((index, mut picker)) = self.choosing.take() else { return };
        if index >= players.len() {
            return;
        }
        let mut picks = Vec::new();
        for Faction { name, .. } in Faction::all(*prophecy) {
            if players.iter().all(|player| player.faction.as_ref() != Some(name)) {
                picks.push((name.clone(), Some(name.clone())));
            }
        }
        if let Some(name) = Player::typed_faction(picker.query())
            && Faction::named(&name).is_none()
        {
            picks.push((t!("ti-own-faction", name = name.as_str()), Some(name)));
        }
        picks.push(("–".into(), None));
        if picker.show(ui, &t!("faction-choose"), picks, |faction| players[index].faction = faction)
        {
            self.choosing = Some((index, picker));
        }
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
            let faction = player.faction.clone().unwrap_or_else(|| t!("ti-faction"));
            if Button::new(faction).name(name).text(Type::Body).width(FACTION_WIDTH).show(ui) {
                self.choosing = Some((index, Picker::default()));
            }
        });
    }

    fn options(&mut self, ui: &mut Ui) {
        let setup = &mut self.setup;
        Text::new(t!("setup-table"), Type::Heading).show(ui);
        let boxes = [(false, t!("ti-base-game")), (true, words::PROPHECY.into())];
        option(ui, t!("ti-setup-expansion"), &mut setup.prophecy, &boxes);
        layout::row(ui, |ui| {
            let topic = t!("ti-setup-target");
            Text::new(&topic, Type::Strong).cell(ui, egui::vec2(LABEL_WIDTH, TARGET));
            let range = (*Setup::TARGETS.start()).into()..=(*Setup::TARGETS.end()).into();
            let field = NumberField::new(&topic, "target", Some(setup.target), range);
            if let Some(Some(target)) = field.steppers().show(ui) {
                setup.target = target as u8;
            }
            let usual = [10, 14].map(|target: u8| (target, target.to_string()));
            choose(ui, &topic, &mut setup.target, &usual);
        });
        let speakers = [(false, t!("ti-speaker-random")), (true, t!("ti-speaker-starred"))];
        option(ui, t!("speaker"), &mut self.starred, &speakers);
        let dealers = [(false, t!("dealer-table")), (true, t!("dealer-app"))];
        option(ui, t!("ti-setup-objectives"), &mut setup.app_deals, &dealers);
        Text::new(t!("ti-setup-objectives-help"), Type::Small).show(ui);
        for (label, first_game) in [(t!("ti-deal-any"), false), (t!("ti-deal-first-game"), true)] {
            let mut deck = Vec::from_iter(Faction::boxed(setup.prophecy));
            deck.retain(|faction| faction.first_game || !first_game);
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
