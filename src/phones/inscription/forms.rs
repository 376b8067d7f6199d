//! The forms that the table waits for, each beside the code that reads it.

use super::taps::Tap;
use super::{Look, Own};
use crate::inscription::ledger::{Asset, Muster};
use crate::inscription::score::Field;
use crate::inscription::table::council::{Ballot, MAX_VOTES, Outcome};
use crate::inscription::table::dice::{Dice, Face};
use crate::inscription::table::war::MAX_STRENGTH;
use crate::inscription::{Resource, SeatCommand, Side};
use crate::phones::page;
use crate::phones::page::{Button, Node, Picture, Style, choice, form, number_field, tap, text};
use crate::phones::wire::Fields;
use crate::scene::{Icon, Ink};
use crate::text::inscription::seat_or_ai;
use crate::text::{Words, number, signed, t};

const SIDES: [Outcome; 2] = [Outcome::Pass, Outcome::Fail];

/// Stands for a form that has been sent, and opens it again.
fn sent(own: Own, words: String) -> Node {
    let button =
        Button::new(words, page::look(&Look { again: true, ..own.look })).detail(t!("phone-sent"));
    button.picture(Picture::icon(Icon::Check)).selected(true).ink(Ink::Green).into()
}

pub(super) fn war(own: Own) -> Node {
    let Own { view, ledger, seat, .. } = own;
    if let [Some(left), Some(right)] = Side::ALL.map(|side| ledger.strength(side))
        && !own.look.again
    {
        return sent(own, t!("sheet-strength", left = left, right = right));
    }
    let (mirrors, bonus) = (view.mirrors(seat), ledger.war_technology_bonus());
    let [left, right] = Side::ALL.map(|side| seat_or_ai(&view, view.neighbor(seat, side)));
    let help = if mirrors {
        t!("pad-war-help", left = left, right = right)
    } else {
        t!("phone-war-help", left = left, right = right)
    };
    let mut fields = vec![text(help, Style::Small)];
    for side in Side::ALL {
        let (muster, words) = (ledger.muster(side), side.words());
        let name =
            if mirrors { t!("pad-nodes", side = words) } else { t!("war-column", side = words) };
        fields.push(number_field(
            &format!("{side:?}"),
            name,
            muster.nodes.map(i16::from),
            "0",
            0..=MAX_STRENGTH.into(),
        ));
        if let Some(card) = ledger.war_technology().filter(|_| mirrors) {
            let name = format!("{} {}: {}", card.name.words(), signed(bonus), side.words());
            fields.push(choice(
                &format!("{side:?} technology"),
                name,
                [t!("off"), t!("on")],
                Some(muster.technology.into()),
            ));
        }
    }
    form(t!("war-title"), fields, Button::new(t!("phone-send-strengths"), tap(Tap::War)))
}

pub(super) fn read_war(fields: &Fields) -> Result<Vec<SeatCommand>, String> {
    let muster = |side: Side| {
        let nodes = Some(fields.count(&format!("{side:?}"), MAX_STRENGTH)?);
        let technology =
            fields.chosen(&format!("{side:?} technology"), &[false, true]).unwrap_or(false);
        Ok(SeatCommand::Muster(side, Muster { nodes, technology }))
    };
    Side::ALL.into_iter().map(muster).collect()
}

pub(super) fn ballot(own: Own, cast: Ballot) -> Node {
    if cast.secret && !own.look.again {
        let side = cast
            .side
            .filter(|_| cast.votes > 0)
            .map(|side| format!(": {}", side.words()))
            .unwrap_or_default();
        return sent(own, t!("phone-ballot", votes = cast.votes) + &side);
    }
    let held = own.ledger.tally().held(Asset::Vote);
    let mut fields = if own.view.mirrors(own.seat) {
        let free = own.view.sheets().map(|sheets| sheets.free_votes()).filter(|&free| free > 0);
        vec![
            number_field("paid", t!("ballot-stock", held = held), None, "0", 0..=held.into()),
            number_field("free", t!("ballot-free"), free.map(i16::from), "0", 0..=MAX_VOTES.into()),
        ]
    } else {
        vec![
            text(t!("phone-council-help"), Style::Small),
            number_field("paid", t!("column-votes"), None, "0", 0..=MAX_VOTES.into()),
        ]
    };
    if own.view.difficulty().is_none() {
        fields.push(choice("side", t!("ballot-side"), SIDES.map(|side| side.words()), None));
    }
    form(
        t!("pad-ballot-cast"),
        fields,
        Button::new(t!("phone-send-ballot"), tap(Tap::Ballot)).detail(t!("phone-ballot-none")),
    )
}

pub(super) fn read_ballot(fields: &Fields) -> Result<SeatCommand, String> {
    let (paid, free) = (fields.count("paid", MAX_VOTES)?, fields.count("free", MAX_VOTES)?);
    let side = fields.chosen("side", &SIDES);
    // Whoever picks a side hardly means to abstain.
    if side.is_some() && free == 0 && fields.text("paid").is_empty() {
        return Err(t!("phone-ballot-how-many"));
    }
    Ok(SeatCommand::Ballot(Ballot { side, votes: paid + free, free, secret: true }))
}

pub(super) fn scores(own: Own) -> Node {
    let Own { view, seat, .. } = own;
    if !own.look.again
        && (view.mirrors(seat)
            || Field::ALL.into_iter().any(|field| view.typed_score(seat, field).is_some()))
    {
        let button = Button::new(
            t!("vp", vp = number(view.score(seat).total())),
            page::look(&Look { again: true, ..own.look }),
        );
        return button
            .detail(t!("phone-score-change"))
            .picture(Picture::icon(Icon::Points))
            .selected(true)
            .into();
    }
    let field = |field: Field| {
        number_field(
            &format!("{field:?}"),
            field.words(),
            view.typed_score(seat, field),
            &number(view.worked_out(seat, field)),
            field.range(),
        )
    };
    let fields =
        [text(t!("scoring-help"), Style::Small)].into_iter().chain(Field::ALL.map(field)).collect();
    form(t!("phone-final-score"), fields, Button::new(t!("phone-send-score"), tap(Tap::Scores)))
}

pub(super) fn read_scores(own: Own, fields: &Fields) -> Result<Vec<SeatCommand>, String> {
    let mut commands = Vec::new();
    for field in Field::ALL {
        let typed = fields.number(&format!("{field:?}"), field.range());
        let value =
            typed.map_err(|error| t!("field-error", field = field.words(), error = error))?;
        commands.extend(
            (value != own.view.typed_score(own.seat, field))
                .then_some(SeatCommand::Score(field, value)),
        );
    }
    Ok(commands)
}

/// The table's own dice, for the Speaker to enter.
pub(super) fn dice(entered: Dice) -> Node {
    let black = (0..3).map(|die: usize| {
        let chosen = entered.black.map(|faces| faces[die] as usize);
        choice(
            &format!("black {die}"),
            t!("phone-black-die", number = die + 1),
            Resource::ALL.map(|face| face.words()),
            chosen,
        )
    });
    let focus = Resource::ALL.map(|resource| {
        let faces = [Face::Single(resource), Face::Double(resource)].map(|face| face.words());
        let chosen = entered.focus_face(resource).map(|face| usize::from(face.icons()) - 1);
        choice(&format!("{resource:?}"), t!("focus-die", face = resource.words()), faces, chosen)
    });
    form(
        t!("sheet-enter-dice"),
        black.chain(focus).collect(),
        Button::new(t!("done"), tap(Tap::Dice)),
    )
}

pub(super) fn read_dice(fields: &Fields) -> Dice {
    Dice::tapped(
        [0, 1, 2].map(|die| fields.chosen(&format!("black {die}"), &Resource::ALL)),
        Resource::ALL.map(|resource| fields.chosen(&format!("{resource:?}"), &[1, 2])),
    )
}

/// One number, sent with this tap.
pub(super) fn one_number(name: String, range: std::ops::RangeInclusive<i16>, sends: Tap) -> Node {
    let send = Button::new(t!("answer-keep"), tap(sends)).primary();
    page::group(
        page::Shape::Form,
        [number_field("number", name.clone(), None, "", range), send.into()],
    )
    .named(name)
}
