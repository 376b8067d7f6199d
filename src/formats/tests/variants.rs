//! Every variant of every stored enum has a frozen line in `tests/fixtures/variants.txt`. Renaming
//! or reshaping one breaks its line, and a new one does not compile until it is listed here.

use crate::formats::ron_file;
use crate::imperium::table::{agenda, holdings, points};
use crate::imperium::{self, battle, catalog};
use crate::inscription::sheets;
use crate::inscription::sheets::layout::draft;
use crate::inscription::table::{council, dice, events, goals};
use crate::inscription::{self, effects, game_box, ledger, score};
use crate::journal;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::{BTreeMap, BTreeSet};

/// The frozen values under each `[heading]`.
fn frozen() -> BTreeMap<&'static str, Vec<&'static str>> {
    let sections = include_str!("../../../tests/fixtures/variants.txt").split("\n[").skip(1);
    sections
        .map(|section| {
            let (heading, lines) = section.split_once("]\n").unwrap();
            let lines = lines.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
            (heading, lines.flat_map(|line| line.split(" | ")).collect())
        })
        .collect()
}

fn check<T: Serialize + DeserializeOwned>(
    lines: &[&str],
    variants: &[&str],
    variant_of: fn(&T) -> &'static str,
) {
    let mut seen = BTreeSet::new();
    for line in lines {
        let value: T =
            ron_file::parse(line).unwrap_or_else(|problem| panic!("{line}: {problem:?}"));
        assert_eq!(ron_file::compact(&value).unwrap(), *line, "something was lost or renamed");
        seen.insert(variant_of(&value));
    }
    let missing: Vec<_> = variants.iter().filter(|variant| !seen.contains(*variant)).collect();
    let name = std::any::type_name::<T>();
    assert!(missing.is_empty(), "{name} has no frozen line for {missing:?}");
}

macro_rules! stored_enums {
    ($($heading:literal $type:ty: $($variant:ident)+;)+) => {
        #[test]
        fn every_stored_variant_reads_and_writes_its_frozen_line() {
            let mut frozen = frozen();
            $({
                type Stored = $type;
                let variant_of = |value: &Stored| match value {
                    $(Stored::$variant { .. } => stringify!($variant),)+
                };
                check(&frozen.remove($heading).expect($heading), &[$(stringify!($variant)),+], variant_of);
            })+
            assert!(frozen.is_empty(), "nothing reads {:?}", frozen.keys());
        }
    };
}

stored_enums! {
    "journal entry" journal::Entry<inscription::Fact>: Do Retype Undo Redo Idle;
    "journal actor" journal::Actor: Table Seat;
    "journal hold" journal::Hold: Free Seen Step Lasting;

    "inscription fact" inscription::Fact:
        Stocked Learned Forgotten Seated Unseated Renamed Difficulty Faction Objective NeighborDie
        AiTracked Flipped Rolled DiceEntered MarkerDown Declared Withdrawn RelicDrawn RelicPlayed
        AiNumber Strength Fought Docket Ballot Counted Decided RolledOff LastCall Scoring Score
        Finished Depth Edition Activated Booked Corrected Struck LedgerCleared RelicReturned Ticked
        Mustered Marked ByHand Granted Used FreeVotes Settled Noted RelicNamed Dated Ringed
        Slashed Scanned
        Entered Included Photographed Completed Compared Absent TakenOver Shown HandedOver Backdated
        SpotRenamed
        Par;
    "inscription depth" inscription::Depth: Paper Pad Sheets;
    "inscription dealer" inscription::Dealer: App Table;
    "inscription difficulty" inscription::Difficulty: Easy Medium Hard;
    "inscription sheet side" inscription::SheetSide: A B;
    "inscription resource" inscription::Resource: Material Influence Research;
    "inscription sheet" inscription::Sheet: Navigation Expansion Industry Warfare;
    "inscription side" inscription::Side: Left Right;
    "inscription stage" inscription::Stage: I II III IV V;
    "inscription event" events::Event:
        EchoesOfThePast FledglingEmpire FirstVentures TowardANewHome AStrongFoundation
        RelicsRediscovered BorderConflict ConveneTheCouncil RedefineTradeRoutes MaximumYield
        BorderDefense TechnologicalFrontier WhenDiplomacyFails PartisanManeuvering BustlingEconomies
        DesperateMeasures RightfulClaim ForbiddenKnowledge DivideAndConquer TheLimitsOfDiplomacy
        IndustrialZeal GirdedForWar MercilessAmbition AThroneForTheTaking EmpireAscendant;
    "inscription face" dice::Face: Single Double;
    "inscription goal" goals::Goal: Mecatol Objective;
    "inscription outcome" council::VoteResult: Pass Fail;
    "inscription verdict" council::Verdict: Table Ai;
    "inscription score field" score::Field: Sheet Objective TradeGoods Votes;
    "inscription score part" inscription::score_pad::Part:
        List Mecatol Relic LostWar Objective TradeGoods Votes Total;
    "inscription area" sheets::layout::Area: Population Chart Goods Votes LeftWars RightWars;
    "inscription rank" score::Rank:
        LostInTheDarkYears FootnoteInGalacticHistory FledglingDomain GalacticPower
        AscendantAuthority SurpassedTheLazax;
    "inscription item" ledger::Item:
        Claim Spend Technology Die Relic RelicCard Income Cast Spoils Adjust Filled MecatolSlot Earned Row;
    "inscription adjusted" ledger::Adjusted: Vp Asset Strength;
    "inscription asset" ledger::Asset:
        Vp Planet TradeGood Vote Specialty Focus Commodity DoubleCommodity Councilor Population
        Faction Relic Neighbor Mecatol;
    "inscription specialty" ledger::Specialty: Propulsion Biotic Cybernetic Warfare;
    "inscription commodity" ledger::Commodity: Triangle Diamond Round;
    "inscription track" ledger::Track: Commodity Councilors Population;
    "inscription mark" sheets::Mark: None Explored Circled Crossed Covered;
    "inscription stroke" sheets::Stroke: Cell Lane Unit;
    "inscription granted" sheets::Granted: Resources Mark Offer;
    "inscription plan" draft::Plan: Navigation Expansion Industry Warfare;

    "box key" game_box::Key:
        MecatolVp MecatolVotes ObjectiveFirst ObjectiveLater RelicVp AiSheet Printed Colour;
    "box value" game_box::Value: Number Asset Ai Colour;
    "box colour" game_box::Colour: Yellow Orange Red Pink Purple Blue Turquoise Green Grey;
    "box card kind" game_box::CardKind: Faction Objective Agenda Relic Technology;
    "box source" game_box::Source: Rulebook Community Owner House;
    "box edition" game_box::Edition: B A;
    "box spot" game_box::Spot: Length Vp Goods GoodsCircles VoteCircles WarReward WarPenalty;
    "box trigger" effects::Trigger:
        Now Always BecomesActive PerActive Claim Build War WarWon Production Council;
    "box condition" effects::Condition: AtLeast All Any;
    "box count" effects::Count:
        Claimed Held Filled Technologies WarsWon SystemsExplored SystemsClaimed PlanetsUnlocked
        PlanetsDeveloped SpaceDocks SpacesScrapped SpacesClaimed Units UnitsInSection MarkedNodes;
    "box effect" effects::Effect:
        Resources TradeGoods Votes Claim Lose Vp Strength Mark OpenWormholes MarkAnomalies;
    "box where" effects::Where: Active Any On;
    "box free mark" effects::FreeMark:
        Explore ClaimSystem ClaimSmallSystem CrossOutSystem UnlockPlanet BuildDock Scrap ScrapAny
        ClaimSpace UnlockUnit Deploy Reinforce UnlockTechnology UnlockFocusDie CrossOutLineAsset
        ClaimLineAsset;

    "imperium fact" imperium::Fact:
        Began Turn Picked Unpicked Initiative Acted Followed Speaker Zero Paused Revealed Named
        Scored Readied Moved Voted Resolved AgendaClosed Repealed Tracked Nexus Battle Galaxy
        Finished Joined Seated Eliminated Withdrawn Predicted Awarded HandedOver Receipted Refunded
        Waived Used Planned;
    "imperium receipt" imperium::table::receipts::Reason:
        Vote Point Planet Production Tokens Readying Refill HomeProduction Research Shift Threat;
    "imperium plan" imperium::table::engagement::Plan: Fleet Place Dropped;
    "imperium phase" imperium::Phase: Preparing Strategy Action Scoring Upkeep Agenda Finished;
    "imperium action" imperium::table::Action: Tactical Strategic Component Pass;
    "imperium deck" catalog::Deck: StageOne StageTwo Secret;
    "imperium election" catalog::Election:
        ForOrAgainst Player Planet PlanetWith OutlyingPlanet Law ScoredSecret StrategyCard Hidden;
    "imperium trait" catalog::Trait: Cultural Hazardous Industrial;
    "imperium choice" agenda::Choice: For Against Player StrategyCard Named;
    "imperium source" points::Source:
        Public Secret Custodians Imperial Agenda Relic Promissory Other Card Support;
    "imperium change" holdings::Change:
        Count Gain Lose Purge Exhaust ExhaustAbility Attach Leader GainRelic PurgeRelic Capture
        Release DrawSecret ReturnSecret Attachment Learn Unlearn PayFee;
    "imperium counter" holdings::Counter: Tactic Fleet Strategy TradeGoods Commodities Fragments;
    "imperium leader" holdings::Leader: Agent Commander Hero;
    "imperium standing" holdings::Standing: Locked Ready Exhausted Purged;
    "imperium unit" imperium::Unit:
        Fighter Destroyer Cruiser Carrier Dreadnought Flagship WarSun Infantry Mech Pds;
    "battle event" battle::Event: Began Rolled Lost Spared Retreat Closed Rift Stands Left;
    "battle side" battle::Side: Attacker Defender;
    "battle step" battle::Step: Cannon Barrage Bombardment CannonDefense Combat Capacity Over
        Ambush Opening CounterAmbush Landing Muster Vengeance Harrow Upkeep;
    "battle rank" battle::Rank: Sustain Unit;
    "battle loss" battle::Loss: Damage Destroy;
}
