//! Carries a save from one program to the next, with whatever the store has refused.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Save, SaveProblem};
use crate::engine::save_file::Sections;

/// Damage is repaired as it is found. Only these problems could be found, and told, again.
#[derive(Serialize, Deserialize)]
enum Lasting {
    NotStored,
    Newer(u64),
}

#[derive(Serialize, Deserialize)]
struct Handover {
    sections: Sections,
    stored: Option<String>,
    backed_up: bool,
    locked: Option<Lasting>,
    problems: Vec<Lasting>,
}

impl Lasting {
    fn of(problem: &SaveProblem) -> Option<Self> {
        match *problem {
            SaveProblem::NotStored => Some(Self::NotStored),
            SaveProblem::Newer(version) => Some(Self::Newer(version)),
            SaveProblem::Damaged(_) => None,
        }
    }

    fn problem(self) -> SaveProblem {
        match self {
            Self::NotStored => SaveProblem::NotStored,
            Self::Newer(version) => SaveProblem::Newer(version),
        }
    }
}

impl Save {
    /// The text for [`Save::take_over`]. Tell the player any problems first, for all count as told.
    pub fn hand_over(self) -> String {
        let (locked, problems) = (
            self.locked.as_ref().and_then(Lasting::of),
            self.problems.iter().filter_map(Lasting::of).collect(),
        );
        json!(Handover {
            sections: self.sections,
            stored: self.stored,
            backed_up: self.backed_up,
            locked,
            problems
        })
        .to_string()
    }

    /// Goes on from where another program of the same release stood. Call it before any reading.
    pub fn take_over(&mut self, text: &str) {
        let handover = serde_json::from_str(text).and_then(serde_json::from_value);
        let Handover { sections, stored, backed_up, locked, problems } =
            handover.expect("the text is our own");
        (self.sections, self.stored, self.backed_up) = (sections, stored, backed_up);
        self.locked = locked.map(Lasting::problem);
        self.problems = problems.into_iter().map(Lasting::problem).collect();
        self.problems_told = self.problems.len();
    }
}
