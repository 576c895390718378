//! Carries a save from one program to the next, with whatever the store has refused.

use serde_json::{Value, json};

use super::{Save, SaveProblem};

impl Save {
    /// The text for [`Save::take_over`]. Tell the player any problems first, for all count as told.
    pub fn hand_over(self) -> String {
        // Damage is repaired as it is found. Only the other problems could be found, and told, again.
        let lasting = |problem: &SaveProblem| match problem {
            SaveProblem::NotStored => Some(json!(true)),
            SaveProblem::Newer(version) => Some(json!(version)),
            SaveProblem::Damaged(_) => None,
        };
        let problems = self.problems.iter().filter_map(lasting).collect();
        let locked = self.locked.as_ref().and_then(lasting).into();
        let parts = [self.sections.into(), self.stored.into(), self.backed_up.into(), locked, problems];
        Value::Array(parts.into()).to_string()
    }

    /// Goes on from where another program's save stood. Call it before any reading.
    pub fn take_over(&mut self, text: &str) {
        let Ok(Value::Array(parts)) = serde_json::from_str(text) else { return };
        let Ok([Value::Object(sections), stored, backed_up, locked, Value::Array(problems)]) =
            <[Value; 5]>::try_from(parts)
        else {
            return;
        };
        let lasting = |problem: &Value| problem.as_u64().map_or(SaveProblem::NotStored, SaveProblem::Newer);
        self.sections = sections;
        self.stored = stored.as_str().map(str::to_owned);
        self.backed_up = backed_up == true;
        self.locked = (!locked.is_null()).then(|| lasting(&locked));
        self.problems = problems.iter().map(lasting).collect();
        self.problems_told = self.problems.len();
    }
}
