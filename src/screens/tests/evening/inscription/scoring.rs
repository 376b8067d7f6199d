//! The final scoring. Everybody counts at their own pace, and the Speaker crowns as soon as they can.

use super::table::{Evening, Route};
use crate::inscription::ledger::Asset;
use crate::inscription::score::Field;
use crate::inscription::score_pad::Part;
use crate::inscription::{Phase, Sheet};
use crate::journal::{Seat, sum};
use crate::text::{Words, number, t};

impl Evening {
    pub fn score(&mut self) {
        let mut to_count =
            Vec::from_iter(self.seats().into_iter().map(|seat| (seat, Sheet::ALL.to_vec())));
        while !to_count.is_empty() {
            if self.room.has_fault(6) {
                self.room.let_time_pass(&mut self.phones);
            }
            let nth = usize::from(self.monkey.below(to_count.len()));
            let seat = to_count[nth].0;
            match to_count[nth].1.pop() {
                Some(sheet) => self.count(seat, sheet),
                None => {
                    to_count.remove(nth);
                    self.complete(seat);
                }
            }
            if self.try_to_move_on() {
                return assert!(to_count.is_empty(), "crowned while {to_count:?} is not counted");
            }
        }
        // A tie shows only once the other score is in.
        for seat in self.seats() {
            self.complete(seat);
        }
        self.move_on();
        assert_eq!(self.read(Seat(0), |view| view.phase()), Phase::Finished);
    }

    fn count(&mut self, seat: Seat, sheet: Sheet) {
        self.answer_questions(seat);
        self.phone(seat).look().go_home();
        match self.routes[seat.index()] {
            Route::Grid | Route::Photo => return,
            Route::Careless => return self.scan_and_mend(seat, sheet),
            Route::Typing => self.type_list(seat, sheet),
            Route::Keypad => self.tap_list(seat, sheet),
            Route::Scan => self.scan_list(seat, sheet),
        }
        for (part, vp) in self.paper.points(seat, sheet) {
            if let Some(part) =
                part.filter(|part| self.phones[seat.index()].live_field(&part.words()).is_some())
            {
                self.phone(seat).type_into(&part.words(), &vp.to_string());
            }
        }
    }

    /// The numbers on a sheet that the form does not show under a label.
    fn unlabelled(&mut self, seat: Seat, sheet: Sheet) -> Vec<i64> {
        let phone = &self.phones[seat.index()];
        let is_shown = |part: Part| {
            phone.live_field(&part.words()).is_some()
                || phone.words().contains(&part.words().as_str())
        };
        let points = self.paper.points(seat, sheet).into_iter();
        points.filter(|(part, _)| !part.is_some_and(is_shown)).map(|(_, vp)| vp.into()).collect()
    }

    /// Some type what the form asks for, some all that is on the sheet, and some only its sum.
    fn type_list(&mut self, seat: Seat, sheet: Sheet) {
        let all =
            Vec::from_iter(self.paper.points(seat, sheet).iter().map(|&(_, vp)| i64::from(vp)));
        let terms = match self.monkey.below(4) {
            0 if all.iter().sum::<i64>() != 0 => vec![all.iter().sum()],
            1 => all,
            _ => self.unlabelled(seat, sheet),
        };
        let (list, text) = (Part::List(sheet).words(), sum::written(&terms));
        if self.slips(3) {
            self.phone(seat).type_into(&list, &format!("{text}+"));
            assert!(!self.try_to_move_on());
        }
        self.phone(seat).type_into(&list, &text);
    }

    fn tap_list(&mut self, seat: Seat, sheet: Sheet) {
        let key = |vp: i64| {
            format!("{}: {}", sheet.words(), t!("scoring-key", vp = number(Some(vp as i16))))
        };
        let mut terms = self.unlabelled(seat, sheet);
        terms.push(0);
        self.phone(seat).press(&t!("scoring-keypad", sheet = sheet.words()));
        for mut vp in terms {
            if self.slips(10) {
                self.phone(seat).press(&key(7)).press(&format!(
                    "{}: {}",
                    sheet.words(),
                    t!("scoring-rub")
                ));
            }
            loop {
                let tapped = vp.clamp(-3, 10);
                self.phone(seat).press(&key(tapped));
                vp -= tapped;
                if vp == 0 {
                    break;
                }
            }
        }
    }

    /// What is written by hand is added to the list, and must outlast a second photo.
    fn scan_list(&mut self, seat: Seat, sheet: Sheet) {
        self.scan_and_mend(seat, sheet);
        if self.slips(8) {
            self.scan_with_a_wrong_name(seat, sheet);
        }
        let vp = |asset: Asset| if let Asset::Vp(vp) = asset { i64::from(vp) } else { 0 };
        let rings = self.paper.rings(seat, sheet);
        let is_a_penalty = |vp: i64| sheet == Sheet::Warfare && vp < 0;
        let ringed: i64 =
            rings.iter().map(|(spot, _)| vp(spot.asset)).filter(|&vp| !is_a_penalty(vp)).sum();
        let written = self.unlabelled(seat, sheet).iter().sum::<i64>() - ringed;
        let list = Part::List(sheet).words();
        if written != 0 {
            let phone = self.phone(seat);
            phone.type_into(
                &list,
                &format!("{}{written:+}", phone.live_field(&list).unwrap().value),
            );
        }
        if self.slips(2) {
            self.scan_and_mend(seat, sheet);
        }
    }

    /// Fills in each field that is still blank, answers what the form asks, and says that it is complete.
    fn complete(&mut self, seat: Seat) {
        self.answer_questions(seat);
        let paper = self.paper.clone();
        let score = paper.view(seat).score(seat);
        let phone = self.phone(seat).look().go_home();
        // An answer may bring about a tie, and with it the field for votes.
        for _ in 0..2 {
            for field in Sheet::ALL
                .map(Field::Objective)
                .into_iter()
                .chain([Field::TradeGoods, Field::Votes])
            {
                let is_blank = phone
                    .live_field(&field.words())
                    .is_some_and(|field| field.value.is_empty() && field.known.is_none());
                if is_blank {
                    phone.type_into(&field.words(), &score.get(field).unwrap().to_string());
                }
            }
            for sheet in Sheet::ALL {
                let answer = |label: String| format!("{}: {label}", sheet.words());
                while phone.has(&answer(t!("scoring-adds"))) {
                    let listed =
                        sum::total(&phone.live_field(&Part::List(sheet).words()).unwrap().value)
                            .unwrap();
                    // Nobody here counts the objective or the trade goods in a list.
                    let is_about_those = matches!(sheet, Sheet::Expansion | Sheet::Industry)
                        || phone.shows(&format!("{} (", Part::Objective(sheet).words()));
                    let has_them =
                        !is_about_those && listed == score.get(Field::Sheet(sheet)).map(i64::from);
                    phone.press(&answer(if has_them {
                        t!("scoring-includes")
                    } else {
                        t!("scoring-adds")
                    }));
                }
            }
        }
        if !phone.has(&t!("scoring-reopen")) {
            phone.press(&t!("scoring-complete"));
        }
    }
}
