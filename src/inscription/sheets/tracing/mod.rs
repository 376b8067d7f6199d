//! Tracing a sheet: clicks, drags and typed codes become a draft layout.
//!
//! A tool places one kind of part. What is printed in a part is typed as lines of the layout
//! format's own codes.

mod filling;
mod lines;
mod parts;
mod pointer;
mod sizing;
mod tools;

pub use tools::{Part, Tool};

use super::layout::{Draft, MAX_SIDE, Point, PrintedAsset, codes};
use crate::inscription::Name;

/// The width and height of the grid on which a unit's shape is drawn.
pub const SHAPE_SIDE: u8 = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Tool(Tool),
    Select(Part),
    Click(Point),
    Drag(Vec<Point>),
    Code(String),
    Toggle(Toggle),
    NextLine,
    Back,
    Delete,
    Rename(Name),
    /// Adds or removes a node of the selected unit's shape, by column and row.
    Shape(u8, u8),
    /// Enters the assets that are known on the photo.
    Fill(Vec<PrintedAsset>),
    /// Fits one more or one fewer between the war grid's corners, or into a row of circles.
    Rows(i8),
    Columns(i8),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toggle {
    Large,
    Home,
    Explored,
    /// Which of the hex grid's rows are set in.
    Indent,
    /// These two change the number that was typed last.
    AddTen,
    Negate,
}

/// Everything that one undo step restores.
#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub draft: Draft,
    pub tool: Tool,
    pub selected: Option<Part>,
    /// What is typed into the selected part, and the line and place where the next code goes.
    pub lines: Vec<Vec<String>>,
    pub cursor: (usize, usize),
    /// The first and last icon of the selected planet.
    span: [Point; 2],
    /// The points clicked so far to fit the grid.
    pub fitting: Vec<Point>,
}

pub struct Tracer {
    work: Work,
    undone: Vec<Work>,
    earlier: Vec<Work>,
}

impl Tracer {
    pub fn new(draft: Draft) -> Tracer {
        let tool = Tool::of(draft.plan.sheet())[0];
        let work = Work {
            draft,
            tool,
            selected: None,
            lines: Vec::new(),
            cursor: (0, 0),
            span: [[0.0; 2]; 2],
            fitting: Vec::new(),
        };
        Tracer { work, undone: Vec::new(), earlier: Vec::new() }
    }

    pub fn work(&self) -> &Work {
        &self.work
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Returns whether the draft changed.
    pub fn input(&mut self, input: Input) -> bool {
        let before = self.work.clone();
        let step = |work: &mut Work, from: &mut Vec<Work>, to: &mut Vec<Work>| {
            if let Some(other) = from.pop() {
                to.push(std::mem::replace(work, other));
            }
        };
        match input {
            Input::Undo => step(&mut self.work, &mut self.earlier, &mut self.undone),
            Input::Redo => step(&mut self.work, &mut self.undone, &mut self.earlier),
            input => {
                self.work.apply(input);
                // A change of tool or selection alone is not a step to undo.
                if self.work.draft != before.draft
                    || (self.work.selected == before.selected && self.work.lines != before.lines)
                {
                    self.earlier.push(before.clone());
                    self.undone.clear();
                }
            }
        }
        self.work.draft != before.draft
    }
}

impl Work {
    fn apply(&mut self, input: Input) {
        match (input, self.selected) {
            (Input::Tool(tool), _) => {
                self.tool = tool;
                self.fitting = Vec::new();
                self.select(tool.only_part());
            }
            (Input::Select(part), _) => {
                self.tool = part.tool();
                self.select(Some(part));
            }
            (Input::Click(at), _) => self.click(at),
            (Input::Drag(path), _) => self.drag(&path),
            (Input::Rows(more), _) => self.recount(more, 0),
            (Input::Fill(assets), _) => self.fill(&assets),
            (Input::Columns(more), Some(part @ (Part::GoodsCircles | Part::VoteCircles))) => {
                self.draft.rewrap(part, more)
            }
            (Input::Columns(more), _) => self.recount(0, more),
            (Input::Toggle(Toggle::AddTen), Some(part)) => {
                self.change_number(part, |number| number.saturating_add(10))
            }
            (Input::Toggle(Toggle::Negate), Some(part)) => {
                self.change_number(part, i8::saturating_neg)
            }
            (Input::Toggle(toggle), part) => self.draft.toggle(part, toggle),
            (Input::Code(code), Some(part)) => self.type_code(part, code),
            (Input::NextLine, Some(_)) if self.cursor.1 > 0 && self.cursor.0 + 1 < MAX_SIDE => {
                self.cursor = (self.cursor.0 + 1, 0)
            }
            (Input::Back, Some(part)) => self.back(part),
            (Input::Delete, Some(part)) => {
                self.draft.remove(part);
                self.select(self.tool.only_part());
            }
            (Input::Rename(name), Some(part)) => self.draft.rename(part, name),
            (Input::Shape(column, row), Some(Part::Unit(unit))) => {
                self.draft.reshape(unit, column, row)
            }
            _ => {}
        }
    }

    /// Selects a part, with the cursor after what it holds already.
    fn select(&mut self, part: Option<Part>) {
        self.selected = part;
        self.lines = part.map(|part| self.draft.read(part)).unwrap_or_default();
        self.cursor = match part {
            Some(Part::System(_) | Part::Wars) => (0, 0),
            _ => (self.lines.len().saturating_sub(1), self.lines.last().map_or(0, Vec::len)),
        };
        if let Some(Part::Planet(planet)) = part {
            self.span = self.draft.span(planet);
        }
    }

    fn type_code(&mut self, part: Part, code: String) {
        let (line, place) = self.cursor;
        if place >= MAX_SIDE {
            return;
        }
        self.lines.resize(self.lines.len().max(line + 1), Vec::new());
        let typed = &mut self.lines[line];
        typed.resize(typed.len().max(place + 1), codes::GAP.into());
        typed[place] = code;
        self.cursor = match part {
            Part::System(_) => (0, 0),
            _ if self.draft.ends_line(part, &self.lines, self.cursor) && line + 1 < MAX_SIDE => {
                (line + 1, 0)
            }
            _ => (line, place + 1),
        };
        self.draft.write(part, &self.lines, self.span);
    }

    /// The line and place of the code before the cursor.
    fn last_typed(&self, part: Part) -> Option<(usize, usize)> {
        let (line, place) = match (part, self.cursor) {
            (Part::System(_), _) => (0, 0),
            (_, (line, 0)) => {
                (line.checked_sub(1)?, self.lines.get(line - 1)?.len().checked_sub(1)?)
            }
            (_, (line, place)) => (line, place - 1),
        };
        self.lines.get(line)?.get(place).map(|_| (line, place))
    }

    fn change_number(&mut self, part: Part, change: impl Fn(i8) -> i8) {
        let Some((line, place)) = self.last_typed(part) else { return };
        if let Ok(number) = self.lines[line][place].parse() {
            self.lines[line][place] = change(number).to_string();
            self.draft.write(part, &self.lines, self.span);
        }
    }

    /// Deletes the code before the cursor. In the middle of a line it is blanked, and the rest
    /// stays in place.
    fn back(&mut self, part: Part) {
        let Some((line, place)) = self.last_typed(part) else { return };
        self.cursor = (line, place);
        match self.draft.blank_code(part) {
            blank if blank != codes::GAP || place + 1 < self.lines[line].len() => {
                self.lines[line][place] = blank.into()
            }
            _ => drop(self.lines[line].pop()),
        }
        while self.lines.last().is_some_and(Vec::is_empty) {
            self.lines.pop();
        }
        self.draft.write(part, &self.lines, self.span);
    }
}
