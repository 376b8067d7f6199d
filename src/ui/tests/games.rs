use super::*;
use crate::inscription::Refusal;
use crate::inscription::Sheet;
use crate::inscription::score_pad::Gap;
use crate::inscription::score_pad::Part;
use crate::inscription::table::flow::Next;
use crate::journal::Seat;
use crate::text::Words;
use crate::text::inscription::player_name;
use crate::text::t;

impl Window {
    /// Plays up to the score pad with Space alone, apart from what `war` and `council` enter.
    /// Returns the number of presses.
    pub(super) fn play_to_scoring(
        &mut self,
        war: impl Fn(&mut Window),
        council: impl Fn(&mut Window),
    ) -> usize {
        let mut presses = 0;
        while self.view().next() != Next::Finish {
            match self.view().next() {
                Next::Fight => war(self),
                Next::Count => council(self),
                _ => {}
            }
            self.assert_nothing_is_clipped();
            self.go_on();
            presses += 1;
            assert!(presses < 100, "stuck at {:?}", self.view().obstacle());
        }
        presses
    }

    /// Types that into whatever the open scores lack, and completes them.
    pub(super) fn score_the_rest(&mut self, text: &str) -> &mut Self {
        for _ in 0..200 {
            let Some(Refusal::ScoresOpen(seats)) = self.view().obstacle() else { break };
            let name = player_name(&self.view(), seats[0]);
            let tab = t!("scoring-of", name = name.as_str());
            let field = |part: String| t!("score-field", name = name.as_str(), field = part);
            let tabs = self.harness.query_all_by_role_and_label(Role::Button, &tab).count();
            let nth = if tabs > 1 { seats[0].index() } else { 0 };
            self.harness.query_all_by_role_and_label(Role::Button, &tab).nth(nth).unwrap().click();
            self.harness.run();
            self.harness.run_steps(2);
            match self.view().score_pad(seats[0]).unwrap().gap() {
                None => self.press(&field(t!("scoring-complete"))),
                Some(Gap::Blank(part)) => self.fill(&field(part.words()), &[]).type_text(text),
                Some(Gap::Unclear(sheet)) => {
                    self.press(&format!("{}: {}", field(sheet.words()), t!("scoring-adds")))
                }
                Some(gap) => panic!("{gap:?}"),
            };
        }
        self
    }
}

#[test]
fn four_players_play_from_setup_to_a_winner() {
    let mut window = Window::new();
    window.seat(&["Ana", "Bo", "Cy", "Di"]).fill("Seed", &["1"]).press("Start the game");
    window.press_all(&["Ana's faction", "Ana plays Winnu.", "Flip the first event"]);
    window.press_all(&["Navigation objective", "Mercantilist"]);
    window.press("Cy: Navigation objective").sees("Write 7 VP").press("Done");
    window.press_all(&["Mecatol Rex", "Bo: Mecatol Rex"]);
    window.sees("Mecatol Rex slots: what is printed there?").press_all(&["Votes: put 5", "Keep"]);
    window.sees("Write 7 VP. Circle 5 votes.").press("Done");
    let war = |window: &mut Window| {
        window.sees("Advance your deployment line");
        window.enter(&["6", "2", "0", "3", "1", "1", "2", "4"]);
    };
    let council = |window: &mut Window| {
        window.press_all(&["Bo: Pass", "Bo's votes: one more", "Di: Fail"]).sees("Pass 2");
    };
    let presses = window.play_to_scoring(war, council);
    assert!(presses <= 55, "{presses} presses");
    window.enter(&["3+2+5-1", "", "12", "", "8", "", "5", "0+0", ""]);
    window.score_the_rest("0");
    window.crown().sees("Ana takes the throne");
    let report = crate::inscription::report::report(&window.view());
    assert_eq!(report["scores"][0]["total"], 31);
    assert_eq!(report["scores"][1]["navigation"]["sheet"], 7);
    assert_eq!(report["scores"][2]["navigation"]["objective"], 7);
    assert_eq!(report["seats"][0]["faction"], "Winnu");
}

#[test]
fn a_solo_player_enters_the_ais_tracks_once_and_plays_to_a_rank() {
    let mut window = Window::playing(&["Ana"], &["Difficulty: Hard"]);
    window.press("Enter its tracks, once");
    window.fill("Strength: Stage II", &["1 2 3", "3, 4", "5 6", "7 8"]);
    window.press("The AI: Votes").fill("Votes: Stage II", &["1 1", "2 2", "3 3"]);
    window.press("The AI: Goal tracks").assert_nothing_is_clipped();
    for (track, goal) in
        (1..).zip(["Mecatol Rex", "Warfare objective", "Industry objective", "Expansion objective"])
    {
        window.fill(&format!("Goal track {track}: Icons"), &["4"]);
        window.fill(&format!("Goal track {track}: {goal}"), &["3"]);
        window.press(&format!("Goal track {track}: Result at its end: single material"));
    }
    window.press("Keep the tracks").sees("The app marks the tracks");
    window.play_to_scoring(
        |window| _ = window.sees("single material: Strength").enter(&["9", "0"]),
        |window| _ = window.enter(&["6"]),
    );
    assert!(window.view().award(None, crate::inscription::table::goals::Goal::Mecatol).is_some());
    window.enter(&["75+4"]).score_the_rest("0");
    window.crown().sees("The AI holds the throne").sees("Fledgling Domain");
    window.press_all(&["Rematch", "Start the game"]).sees("The app marks the tracks");
}

#[test]
fn two_players_use_their_own_deck_and_dice_and_an_ai_on_paper() {
    let mut window =
        Window::playing(&["Ana", "Bo"], &["Event cards: The table's", "Dice: The table's"]);
    window.press("Rolled material").sees("Ana is on Bo's left");
    assert!(!window.has_button("Flipped: Echoes of the Past"));
    window.press_all(&["Flipped: First Ventures", "The dice are rolled"]);
    window.press_all(&["Black die 1: research", "Black die 2: material"]);
    window.press("Black die 3: material").sees("Spend 2 material and 1 research");
    window.press_all(&["Another card", "Flipped: Convene the Council"]);
    window.fill("Bo's votes", &["3", "4", "1"]);
    window.press_all(&["Count the votes", "Rolled research"]).sees("The AI casts 3 votes");
    window.sees("Resolve the outcome with the star. Cross out 4 votes.");
}

#[test]
fn eight_seats_fit_a_small_laptop_on_every_screen() {
    let mut window = Window::new();
    window.seat(&["Maximiliana Featherstone-Cholmondeley"; 8]);
    window.press("Box: House box").assert_nothing_is_clipped();
    window.press("Start the game").sees("House box");
    window.play_to_scoring(|window| _ = window.enter(&["1"; 16]), |_| {});
    window.assert_nothing_is_clipped();
    window.score_the_rest("0").crown().sees("share the throne").assert_nothing_is_clipped();
}

#[test]
fn an_emoji_in_a_name_has_a_glyph() {
    use crate::ui::theme::Type;
    for style in [Type::Body, Type::Strong, Type::Hero] {
        let window = Window::new();
        assert!(window.harness.ctx.fonts_mut(|fonts| fonts.has_glyphs(&style.font(), "Zoë🚀😀")));
    }
}

#[test]
fn a_game_is_just_scored_by_keyboard_alone() {
    let mut window = Window::new();
    window.press_all(&["Just score a game", "Remove the last player"]);
    window.fill("Name of seat 1", &["Ana", "Bo", "Cy"]);
    for typed in ["19", "9", "22"] {
        window.type_text(typed).key(Key::Tab);
    }
    window.enter(&["", "2x4+4", "", "5", "-1", ""]);
    assert_eq!(window.total(0), Some(19 + 9 + 22 + 12 + 2 - 1));
    // Enter at the end of one score goes on with the next, and leaves the names alone.
    window.enter(&["25", "", "4/2"]).fill("Bo: Industry sheet", &["3x4+2-"]);
    let typed =
        |window: &Window, sheet| window.view().score_pad(Seat(1)).unwrap().text(Part::List(sheet));
    assert_eq!(Sheet::ALL.map(|sheet| typed(&window, sheet)), ["25", "4/2", "3x4+2-", ""]);
    assert!(window.button("Bo: Complete the score").accesskit_node().is_disabled());
    // The keyboard comes back to half a sum at its end, and so does not type over it.
    window.fill("Bo: Industry sheet", &["1"]);
    assert_eq!(typed(&window, Sheet::Industry), "3x4+2-1");
    for sheet in ["Navigation", "Expansion", "Industry"] {
        window.fill(&format!("Bo: {sheet} sheet"), &[]).key(Key::End);
        for _ in 0..8 {
            window.key(Key::Backspace);
        }
    }
    window
        .fill("Bo: Total", &["64", "50"])
        .key(Key::Space)
        .key(Key::Space)
        .sees("Bo takes the throne")
        .sees("With 64 victory points");
}
