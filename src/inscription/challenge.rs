//! Challenge codes: a seed and the options that shape a game, short enough to type.
//!
//! A code is `T`, two digits of options, the seed, and three check digits, in Crockford's base 32.
//! Its meaning never changes, so each later kind of code starts with another letter. That of the
//! house box's side A starts with `V`.

use super::{Dealer, Depth, Difficulty, Setup, SheetSide};

const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Each kind's letter, and the remainder from which its check digits start.
const FIRST_KIND: (char, u32) = ('T', 1);
const REARRANGED_KIND: (char, u32) = ('V', 2);
/// A prime below 32³. Any one wrong digit, and any two swapped neighbours, change the remainder.
const MODULUS: u32 = 32749;
const SEED_DIGITS: std::ops::RangeInclusive<usize> = 6..=13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub seed: u64,
    pub house_box: bool,
    pub difficulty: Difficulty,
    pub short_stage_five: bool,
    pub side: SheetSide,
    pub cards: Dealer,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mistyped;

fn check_digits(start: u32, digits: &[u8]) -> [u8; 3] {
    let padded = digits.iter().chain(&[0; 3]);
    let remainder = padded.fold(start, |rest, &digit| (rest * 32 + u32::from(digit)) % MODULUS);
    let check = (MODULUS - remainder) % MODULUS;
    [10, 5, 0].map(|shift| (check >> shift & 31) as u8)
}

impl Challenge {
    /// A seed below this gives the shortest code.
    pub const SHORT_SEEDS: u64 = 1 << 30;

    /// The deal that everybody gets on that date. Its seed is the date's digits.
    pub fn of_day(year: u16, month: u8, day: u8) -> Challenge {
        Challenge {
            seed: (u64::from(year) * 100 + u64::from(month)) * 100 + u64::from(day),
            house_box: true,
            difficulty: Difficulty::Medium,
            short_stage_five: false,
            side: SheetSide::A,
            cards: Dealer::App,
        }
    }

    /// Only a game whose events and dice are the app's can be played again by others.
    pub fn of(setup: &Setup, house_box: bool) -> Option<Challenge> {
        let Setup { seed, difficulty, short_stage_five, side, cards, .. } = *setup;
        let repeatable =
            [setup.events, setup.dice] == [Dealer::App; 2] && !setup.score_only && !setup.guided;
        let challenge = Challenge { seed, house_box, difficulty, short_stage_five, side, cards };
        repeatable.then_some(challenge)
    }

    pub fn apply(&self, setup: &mut Setup) {
        setup.seed = self.seed;
        setup.difficulty = self.difficulty;
        setup.short_stage_five = self.short_stage_five;
        setup.side = self.side;
        setup.cards = self.cards;
        setup.events = Dealer::App;
        setup.dice = Dealer::App;
        if self.house_box && self.side == SheetSide::A {
            for player in &mut setup.players {
                player.depth = Depth::Sheets;
            }
        }
    }

    pub fn code(&self) -> String {
        let flags = [
            self.house_box,
            self.short_stage_five,
            self.side == SheetSide::A,
            self.cards == Dealer::App,
        ];
        let options = flags.iter().fold(0, |bits, &flag| bits << 1 | u8::from(flag));
        let mut digits = vec![self.difficulty as u8, options];
        let length =
            (self.seed.checked_ilog2().unwrap_or(0) as usize / 5 + 1).max(*SEED_DIGITS.start());
        digits.extend((0..length).rev().map(|place| (self.seed >> (5 * place) & 31) as u8));
        let is_rearranged = self.house_box && self.side == SheetSide::A;
        let (letter, start) = if is_rearranged { REARRANGED_KIND } else { FIRST_KIND };
        digits.extend(check_digits(start, &digits));
        let mut letters = vec![letter];
        letters.extend(digits.iter().map(|&digit| char::from(DIGITS[usize::from(digit)])));
        letters.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-")
    }

    /// Case, spaces and dashes do not matter, and O, I and L are read as the digits that they look like.
    pub fn read(code: &str) -> Result<Challenge, Mistyped> {
        let code: String =
            code.to_uppercase().chars().filter(|letter| letter.is_alphanumeric()).collect();
        let kind @ (letter, start) =
            if code.starts_with(REARRANGED_KIND.0) { REARRANGED_KIND } else { FIRST_KIND };
        let code = code.strip_prefix(letter).ok_or(Mistyped)?;
        let code = code.replace('O', "0").replace(['I', 'L'], "1");
        let value = |letter| DIGITS.iter().position(|&digit| digit == letter).map(|at| at as u8);
        let digits: Vec<u8> = code.bytes().map(value).collect::<Option<_>>().ok_or(Mistyped)?;
        let (body, check) = digits.split_last_chunk::<3>().ok_or(Mistyped)?;
        let [difficulty, flags @ 0..16, seed @ ..] = body else { return Err(Mistyped) };
        if *check != check_digits(start, body) || !SEED_DIGITS.contains(&seed.len()) {
            return Err(Mistyped);
        }
        let append = |seed: u64, &digit: &u8| Some(seed.checked_mul(32)? + u64::from(digit));
        let house_box = flags & 8 != 0;
        // A code of the first kind deals the house box's side B, whatever its flags say.
        let is_side_a = flags & 2 != 0 && (!house_box || kind == REARRANGED_KIND);
        Ok(Challenge {
            seed: seed.iter().try_fold(0, append).ok_or(Mistyped)?,
            difficulty: *Difficulty::ALL.get(usize::from(*difficulty)).ok_or(Mistyped)?,
            house_box,
            short_stage_five: flags & 4 != 0,
            side: if is_side_a { SheetSide::A } else { SheetSide::B },
            cards: if flags & 1 != 0 { Dealer::App } else { Dealer::Table },
        })
    }
}
