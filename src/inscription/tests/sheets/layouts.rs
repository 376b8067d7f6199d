//! Broken layouts are reported by place and cause.

use super::*;
use crate::formats::{Problem, layouts};
use crate::inscription::Colours;
use crate::text::Words;
use std::collections::BTreeSet;

#[test]
fn each_fault_is_named_with_its_place() {
    let cases = [
        (0, r#""Grail Halo","#, "", "System Halo: It cannot be reached"),
        (0, r#"id: "Dew""#, r#"id: "Aster""#, "System Aster: This id or name is used twice"),
        (0, "Ember Loom", "Ember Lume", "Lane 8: No system has the id \"Lume\""),
        (0, ", home: true", "", "Exactly one system is the home system, and here 0 are"),
        (0, "(20, 52)", "(NaN, 52)", "System Dew: It lies outside"),
        (1, "M . R", "M . Q", "Arden, row 2, column 3: \"Q\" is not a code"),
        (1, "pop tg fI", "pop tg", "Arden: Found 2, but the sheet needs 3"),
        (1, "asset: Faction", "asset: Mecatol", "Space dock 2: Mecatol Rex is one system"),
        (2, "x:bio", ".", "Row 1, column 1: It cannot be reached"),
        (2, "*", "1", "No space is scrapped at the start"),
        (
            3,
            r####"["###", "###"]"####,
            r#########"["########", "########", "########"]"#########,
            "Sunforge: Its shape fits nowhere",
        ),
        (3, "(4, 4, 4, 4)", "(4, 4, 4, 3)", "War sections: Found 16, but the sheet needs 15"),
        (3, "Vp(4), Vp(4)", "Vp(4), Relic", "War sections: That kind of value"),
    ];
    for (sheet, old, new, message) in cases {
        assert!(layouts::HOUSE[sheet].contains(old), "{old}");
        let words =
            layouts::parse(&layouts::HOUSE[sheet].replacen(old, new, 1)).unwrap_err().words();
        assert!(words.contains(message), "{words}");
    }
}

#[test]
fn a_misspelt_field_a_newer_version_and_a_huge_grid_are_refused() {
    let edited = |old: &str, new: &str| {
        layouts::parse(&layouts::HOUSE[2].replacen(old, new, 1)).unwrap_err()
    };
    let misspelt = edited("runs:", "rnus:");
    assert!(
        matches!(misspelt, Problem::Syntax { cause, .. } if cause.to_string().contains("rnus"))
    );
    let newer = edited("version: 1,", "version: 2, glitter: true,");
    assert!(matches!(newer, Problem::Newer { version: 2 }));
    let rows = format!("\"{}\",", "1 ".repeat(500)).repeat(500);
    assert!(edited("rows: [", &format!("rows: [{rows}")).words().contains("over a limit"));
}

#[test]
fn every_cell_has_a_name_of_its_own() {
    let desk = Desk::on(Sheet::Navigation);
    let sheets = desk.sheets();
    for board in Sheet::ALL.map(|sheet| sheets.board(sheet).unwrap()) {
        let names: BTreeSet<_> =
            board.layout.iter().map(|(id, _)| cell_name(&board, id, Colours::UNKNOWN)).collect();
        assert_eq!(names.len(), board.layout.cells.len());
    }
}
