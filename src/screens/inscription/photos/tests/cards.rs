//! Photographing a card.

use super::*;
use crate::formats::bundle::{self, Bundle};
use crate::screens::tree::Subject;

impl Evening {
    /// The album's name for the photo that the first relic then has.
    fn photograph_a_relic(&mut self, shade: u8) -> (CardId, String) {
        self.shoot(
            Shot::Card(CardKind::Relic, 0),
            &RgbImage::from_pixel(300, 450, [shade; 3].into()),
        );
        self.act(Act::Straighten);
        let card = CardKind::Relic.card(boxes::house().names(CardKind::Relic)[0]);
        let name = self.album.card_photo(&card).unwrap().name;
        (card, name)
    }

    fn shade_of(&self, card: &CardId) -> u8 {
        let jpeg = self.album.file(&self.album.card_photo(card).unwrap().name).unwrap();
        photos::decode(&jpeg, |_| {}).unwrap().get_pixel(9, 9)[0]
    }
}

#[test]
fn a_card_keeps_its_proportions_and_a_new_photo_loses_no_old_one() {
    let mut evening = Evening::new(Depth::Pad);
    let (card, name) = evening.photograph_a_relic(40);
    assert_eq!(
        photos::decode(&evening.album.file(&name).unwrap(), |_| {}).unwrap().dimensions(),
        (733, 1100)
    );
    evening.photograph_a_relic(120);
    evening.photograph_a_relic(200);
    evening.state.photos.enlarged = Some(card.clone());
    assert!(
        matches!(&evening.dialog().unwrap().children[0], Node::Photo(photo) if photo.subject == Subject::Enlarged)
    );
    for shade in [200, 120, 40, 200] {
        assert_eq!(evening.shade_of(&card), shade);
        evening.act(Act::EarlierCardPhoto);
    }
}

#[test]
fn a_relics_photo_is_only_on_its_holders_page() {
    let mut evening = Evening::new(Depth::Pad);
    let (card, name) = evening.photograph_a_relic(40);
    let claim = crate::inscription::SeatCommand::Book(
        Sheet::Navigation,
        Item::Relic(
            boxes::house()
                .number(&crate::inscription::game_box::Key::RelicVp(card.name.clone()))
                .unwrap() as i8,
        ),
    );
    evening.session.submit(Actor::Seat(ANA), Command::Seat(ANA, claim)).unwrap();
    let naming = evening.with(|photos, _| {
        photos
            .offers
            .relic_names(ANA)
            .into_iter()
            .find(|offer| offer.label == card.name.words())
            .unwrap()
            .order()
            .unwrap()
    });
    naming.carry_out(&mut evening.session, Actor::Seat(ANA), 0, None).ok().unwrap();
    let attendance = Attendance::default();
    for seat in Seat::all(3) {
        let offers = Offers::on_phone(evening.session.journal(), &attendance, seat);
        let own = Viewpoint::new(offers, &evening.album, &evening.state).own().unwrap();
        let nodes = [
            crate::screens::inscription::cards::tab(own),
            crate::screens::inscription::table::tab(own),
        ];
        assert_eq!(serde_json::to_string(&nodes).unwrap().contains(&name), seat == ANA);
    }
}

#[test]
fn a_cards_photo_travels_with_a_shared_box() {
    let mut evening = Evening::new(Depth::Pad);
    let (card, _) = evening.photograph_a_relic(40);
    let cards = evening.album.shared_cards(&mut Vec::new());
    let shared =
        Bundle { game_box: Default::default(), sheets: Vec::new(), photos: Vec::new(), cards };
    let friend = Evening::new(Depth::Pad);
    for card in bundle::parse(&bundle::encode(shared).unwrap()).unwrap().cards {
        friend.album.add_card_photo(card).unwrap();
    }
    assert_eq!(friend.shade_of(&card), 40);
}
