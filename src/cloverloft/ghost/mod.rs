//! The ghost that runs beside Wick, and the one that this run is leaving. See `docs/online.md`.

pub mod path;

use std::collections::BTreeMap;

use glam::Vec3;
use path::Ghost;
use serde::{Deserialize, Serialize};

use crate::engine::day::Day;
use crate::engine::link::{Link, LinkError};
use crate::engine::save::{Save, Section};
use crate::text::{Text, cloverloft as text};

const DAILY: &str = "daily-";

/// The ghost of each best run, by its course. Of the dailies, only the last that was played has one.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ghosts(pub BTreeMap<String, String>);

impl Section for Ghosts {
    const KEY: &'static str = "ghosts";
    const NAME: &'static str = "Cloverloft";
    const PARTS: &'static [(&'static str, Text)] = &[("", text::GHOST_SAVED)];
}

/// Where a ghost belongs.
#[derive(Debug, Clone, PartialEq)]
pub struct Course {
    name: String,
    /// Opens it with no ghost, for anyone.
    link: String,
}

impl Course {
    pub fn level(number: u32, link: String) -> Self {
        Self { name: format!("voyage-{number}"), link }
    }

    pub fn daily(day: Day) -> Self {
        Self { name: format!("{DAILY}{day}"), link: format!("#/cloverloft?daily={day}") }
    }
}

#[derive(Debug, Default)]
pub struct Haunting {
    /// A friend's, which takes the place of the player's own on its course.
    linked: Option<(Course, Ghost)>,
    course: Option<Course>,
    rival: Option<Ghost>,
    trail: Ghost,
}

impl Haunting {
    /// `course` is the one that the rest of the link names. Otherwise `home` is offered.
    pub fn from_link(link: &Link, course: Option<Course>, home: &str) -> Result<Self, LinkError> {
        let Some(words) = link.option("ghost", "", |words| Some(words.to_owned()))? else {
            return Ok(Self::default());
        };
        let instead = course.as_ref().map_or(home, |course| &course.link).to_owned();
        let linked =
            course.and_then(|course| Some((course.clone(), Ghost::from_text(&words, &course.name)?)));
        let damaged = LinkError::Damaged { words: text::GHOST_DAMAGED, offer: text::GHOST_WITHOUT, instead };
        Ok(Self { linked: Some(linked.ok_or(damaged)?), ..Self::default() })
    }

    /// A run with no `course` has no ghost, and leaves none.
    pub fn begin(&mut self, course: Option<Course>, save: &mut Save) {
        self.rival = course.as_ref().and_then(|course| match &self.linked {
            Some((own, ghost)) if own.name == course.name => Some(ghost.clone()),
            _ => Ghost::from_text(save.read::<Ghosts>().0.get(&course.name)?, &course.name),
        });
        (self.course, self.trail) = (course, Ghost::default());
    }

    pub fn note(&mut self, tick: u32, feet: Vec3) {
        if self.course.is_some() {
            self.trail.note(tick, feet);
        }
    }

    pub fn rival_at(&self, tick: f32) -> Option<Vec3> {
        self.rival.as_ref()?.at(tick)
    }

    /// For a run that is the new best.
    pub fn keep(&self, save: &mut Save) {
        let (Some(Course { name, .. }), Some(trail)) = (&self.course, self.trail_text()) else { return };
        save.update(|Ghosts(ghosts): &mut Ghosts| {
            ghosts.retain(|other, _| !(name.starts_with(DAILY) && other.starts_with(DAILY)));
            ghosts.insert(name.clone(), trail);
        });
    }

    /// Carries this run to a friend.
    pub fn link(&self) -> Option<String> {
        Some(format!("{}&ghost={}", self.course.as_ref()?.link, self.trail_text()?))
    }

    pub fn trail_text(&self) -> Option<String> {
        self.course.as_ref().filter(|_| !self.trail.is_empty()).map(|course| self.trail.to_text(&course.name))
    }

    /// After a reload, with what [`Self::trail_text`] gave before it.
    pub fn return_to(&mut self, trail: Option<&str>) {
        let course = self.course.as_ref().zip(trail);
        self.trail =
            course.and_then(|(course, trail)| Ghost::from_text(trail, &course.name)).unwrap_or_default();
    }
}
