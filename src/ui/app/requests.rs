//! The one place where the screens' requests are carried out.

use super::App;
use super::navigation::Screen;
use crate::formats::FileError;
use crate::text;
use crate::text::topics::Topic;
use crate::ui::dialogs::AppDialog;
use crate::ui::file_dialog::FileDialog;
use crate::ui::imperium;
use crate::ui::inscription::{MyBox, SetupScreen, Way};
use crate::ui::phones::PhonesDialog;
use crate::ui::request::{Exit, FilePurpose, Request};
use crate::ui::rules::Reference;
use crate::ui::screens::History;
use egui::{Context, ViewportCommand};

impl App {
    pub(super) fn carry_out(&mut self, ctx: &Context, request: Request) -> Result<(), FileError> {
        match request {
            Request::Inscription(viewer, order) => self.play_inscription(viewer, order),
            Request::Imperium(order) => self.play_imperium(order),
            Request::Home
            | Request::NewInscription(_)
            | Request::Rematch { .. }
            | Request::NewImperium(_)
            | Request::File(FilePurpose::Open, _)
                if !self.may_leave(Exit::Home) => {}
            Request::Home | Request::Abandon(Exit::Home) => self.go_home(),
            Request::Abandon(Exit::Quit) => {
                self.go_home();
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            Request::NewInscription(way) => {
                self.set_up(SetupScreen::new(&self.user_data.prefs, way))
            }
            Request::Rematch { setup, house_box, same_deal } => self.set_up(SetupScreen::rematch(
                &self.user_data.prefs,
                setup,
                house_box,
                same_deal,
            )),
            Request::History => {
                self.stack.push(Screen::History(History::open(ctx, &self.user_data).into()))
            }
            Request::Correct(edit) => self.correct(edit)?,
            Request::Imported => self.follow_import(ctx),
            Request::OpenDataFolder => self.open_data_folder()?,
            Request::DeleteGame(saves) => {
                for path in &saves {
                    self.user_data.delete_game(path)?;
                }
            }
            Request::RestoreGame(saves) => {
                for path in &saves {
                    self.user_data.restore_game(path)?;
                }
            }
            Request::Review(path) => self.review(path)?,
            Request::NewImperium(table) => {
                let setup = imperium::SetupScreen::new(&self.user_data.prefs, table);
                self.show(Screen::ImperiumSetup(setup));
            }
            Request::StartImperium(setup, galaxy) => self.start_imperium(setup, galaxy),
            Request::Battle => self.stack.push(Screen::Battle),
            Request::Galaxy => self.stack.push(Screen::Galaxy),
            Request::Back => {
                // A trial leaves pictures of its sheets behind.
                self.new_screen = matches!(self.stack.page(), Screen::Trial(_) | Screen::Studio(_));
                self.stack.back();
            }
            Request::Share(share) => self.stack.open(AppDialog::Share(share)),
            Request::Rules(topic) => {
                let topic = topic.unwrap_or_else(|| self.topic());

                let game = match self.stack.bottom() {
                    Screen::Imperium(..) | Screen::ImperiumSetup(_) => Topic::ImperiumRound,
                    _ => topic,
                };
                self.stack.open(AppDialog::Rules(Reference::at(topic, game)));
                self.toasts.clear_news();
            }
            Request::Refuse(objection) => self.toasts.refuse(objection.why, objection.rule),
            Request::ScoreOnly => {
                self.start(SetupScreen::new(&self.user_data.prefs, Way::Night).score_only(), false)
            }
            Request::StartInscription { way, table } => {
                if let Some(way) = way {
                    way.remember(&table, &mut self.user_data.prefs);
                }
                self.start(table.setup, table.house_box);
            }
            Request::AskForFile(purpose) => {
                self.stack.open(AppDialog::File(FileDialog::new(purpose)))
            }
            Request::File(purpose, path) => self.use_file(ctx, purpose, path, false)?,
            Request::Replace(purpose, path) => self.use_file(ctx, purpose, path, true)?,
            Request::OpenBox => {
                self.user_data.read_again();
                let has_secrets = matches!(self.stack.bottom(), Screen::Inscription(game, _) if game.lock().journal().state().has_hidden_relics());
                self.stack.push(Screen::MyBox(MyBox::new(has_secrets)));
            }
            Request::EditBox(edits) => self.edit_box(edits)?,
            Request::Sheet(request) => self.tend_sheets(ctx, request)?,

            Request::Tell(message) => self.toasts.tell(message),
            Request::Warn(message) => self.toasts.warn(message),
            Request::ToggleDisplay => self.has_display = !self.has_display,
            Request::ShowPhones => {
                if let Some(seats) = self.running().map(|game| game.seat_labels()) {
                    self.stack.open(AppDialog::Phones(PhonesDialog::new(seats)));
                }
            }
            Request::Phones(request) => self.tend_phones(ctx, request),
            Request::Settings => self.stack.open(AppDialog::Settings),
        }
        Ok(())
    }

    fn set_up(&mut self, setup: SetupScreen) {
        self.show(Screen::InscriptionSetup(setup));
    }

    /// The rule that has just refused something, or else those of what is on screen.
    fn topic(&self) -> Topic {
        self.toasts.topic().unwrap_or_else(|| match self.stack.page() {
            Screen::MyBox(_) | Screen::Studio(_) | Screen::Trial(_) => Topic::Boxes,
            Screen::Battle | Screen::Galaxy => Topic::ImperiumTactical,
            Screen::Inscription(game, table) => table.topic(game.lock().journal().state()),
            Screen::Imperium(game, _) => {
                text::imperium::topic_of_phase(game.lock().journal().state().table().phase)
            }
            Screen::ImperiumSetup(_) => Topic::ImperiumRound,
            _ => Topic::Overview,
        })
    }
}
