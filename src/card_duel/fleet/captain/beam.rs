//! Finds the best ways to play one turn, a command at a time, keeping only the most promising.

use tinyvec::ArrayVec;

use super::judge;
use crate::card_duel::fleet::rules::{Battle, Command, legal_commands, run};

/// A turn's commands, short of its end.
pub type Plan = ArrayVec<[Command; 7]>;

pub const MOST_KEPT: usize = 24;

#[derive(Debug, Clone, Copy, Default)]
pub struct Line {
    pub plan: Plan,
    pub score: i32,
    /// Tells apart the positions that plans lead to, so that one order of the same commands is kept.
    mark: u32,
}

/// The best first.
#[derive(Debug, Clone, Copy, Default)]
pub struct Lines(pub ArrayVec<[Line; MOST_KEPT]>);

impl Lines {
    fn offer(&mut self, line: Line, room: usize) {
        let place = self.0.iter().take_while(|kept| kept.score >= line.score).count();
        if place < room && !self.0[..place].iter().any(|kept| kept.mark == line.mark) {
            self.0.truncate(room - 1);
            self.0.insert(place, line);
        }
    }
}

#[derive(Debug, Clone)]
pub struct Beam {
    start: Battle,
    width: usize,
    open: Lines,
    next: Lines,
    pub best: Lines,
}

impl Beam {
    pub fn new(start: Battle, width: usize) -> Self {
        let mut open = Lines::default();
        open.0.push(Line { score: judge::if_turn_ends(start), mark: mark(&start), ..Line::default() });
        Self { start, width, open, next: Lines::default(), best: open }
    }

    /// Tries every command after one kept plan, and returns how many that was, until none is left.
    pub fn step(&mut self) -> Option<u32> {
        if self.open.0.is_empty() {
            self.open = std::mem::take(&mut self.next);
        }
        let line = self.open.0.pop()?;
        let mut battle = self.start;
        play(&mut battle, &line.plan);
        let commands = legal_commands(&battle);
        for &command in &commands {
            let (mut after, mut longer) = (battle, line);
            play(&mut after, &[command]);
            longer.plan.push(command);
            (longer.score, longer.mark) = (judge::if_turn_ends(after), mark(&after));
            self.best.offer(longer, self.width);
            if longer.plan.len() < longer.plan.capacity() {
                self.next.offer(longer, self.width);
            }
        }
        Some(commands.len() as u32 + 1)
    }
}

/// Plays whichever of the commands are legal, which in a guess may not be all.
pub fn play(battle: &mut Battle, plan: &[Command]) {
    for &command in plan {
        run(battle, battle.to_move, command, &mut |_| {}).ok();
    }
}

/// Takes the best single command for as long as that helps. Returns the steps taken and the score.
pub fn climb(battle: &mut Battle) -> (u32, i32) {
    let (mut steps, mut score) = (1, judge::if_turn_ends(*battle));
    loop {
        let (start, before) = (*battle, score);
        for command in legal_commands(&start) {
            let mut after = start;
            play(&mut after, &[command]);
            let worth = judge::if_turn_ends(after);
            if worth > score {
                (*battle, score) = (after, worth);
            }
            steps += 1;
        }
        if score == before {
            return (steps, score);
        }
    }
}

fn mark(battle: &Battle) -> u32 {
    let mut mark = u32::from(battle.mover().energy);
    for unit in battle.fleets.player.lanes.iter().chain(&battle.fleets.opponent.lanes) {
        let figures = unit.map_or([0; 4], |unit| [1, unit.slot.unwrap_or(u8::MAX), unit.hull, 0]);
        mark = (mark.rotate_left(5) ^ u32::from_be_bytes(figures)).wrapping_mul(0x9e37_79b9);
    }
    mark
}
