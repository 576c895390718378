//! The words, bars and buttons around the arena.

use super::mode::Mode;
use crate::engine::clock::TICKS_PER_SECOND;
use crate::platform::ui::{ROOT, Toast, Ui};
use crate::wizard_duels::controls::{Controls, MEDITATE, SHIELD, SPELLS, actions_of};
use crate::wizard_duels::rules::{Duel, Event, Phase, Side, Wizard};
use crate::wizard_duels::tuning::*;

pub struct Hud {
    names: [&'static str; 2],
    panels: [Ui; 2],
    /// One for each person who is playing.
    bars: Vec<SpellBar>,
    shout: Toast,
}

struct SpellBar {
    ui: Ui,
    buttons: Vec<Ui>,
    refusal: Toast,
}

impl Hud {
    pub fn new(ui: &Ui, mode: Mode) -> Self {
        let people = if mode == Mode::TwoPlayers { &Side::BOTH[..] } else { &[Side::Player] };
        Self {
            names: mode.wizard_names(),
            panels: ["left-panel", "right-panel"].map(|slot| ui.append(slot, include_str!("panel.html"))),
            bars: people.iter().map(|&side| SpellBar::new(ui, side)).collect(),
            shout: Toast::new("shout"),
        }
    }

    pub fn begin(&mut self, mode: Mode) {
        self.names = mode.wizard_names();
        self.shout.clear();
    }

    pub fn shout(&mut self, ui: &mut Ui, words: &str) {
        self.shout.show(ui, words, 0.6 + 0.07 * words.len() as f32);
    }

    pub fn react(&mut self, ui: &mut Ui, event: Event, duel: &Duel) {
        match event {
            Event::FightBegan => self.shout(ui, "Duel!"),
            Event::Eclipse => self.shout(ui, "Eclipse: no more healing"),
            Event::Refused(side, refusal) => {
                if let Some(bar) = self.bars.get_mut(side as usize) {
                    bar.refusal.show(&mut bar.ui, refusal, 1.2);
                }
            }
            Event::RoundEnded(winner) => {
                self.shout.clear();
                ui.text(
                    "outcome",
                    match winner.map(|side| self.names[side as usize]) {
                        Some("You") => format!("You take round {}", duel.round),
                        Some(name) => format!("{name} takes round {}", duel.round),
                        None => "Double knockout: fight it again".to_owned(),
                    },
                );
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.shout.advance(seconds);
        self.bars.iter_mut().for_each(|bar| bar.refusal.advance(seconds));
    }

    pub fn draw(&mut self, ui: &mut Ui, duel: &Duel, controls: &[Controls; 2]) {
        self.shout.draw(ui);
        ui.text("round", duel.round);
        if let Phase::Countdown { ticks_left } = duel.phase {
            ui.text("count", ticks_left.div_ceil(TICKS_PER_SECOND).max(1));
        }
        for (index, wizard) in duel.arena.wizards.iter().enumerate() {
            self.panels[index].text("name", self.names[index]);
            self.panels[index].attribute(ROOT, "data-wins", duel.wins[index]);
            draw_panel(&mut self.panels[index], wizard);
            if let Some(bar) = self.bars.get_mut(index) {
                bar.draw(wizard, duel.arena.is_eclipsed(), &controls[index]);
            }
        }
    }
}

fn draw_panel(panel: &mut Ui, wizard: &Wizard) {
    panel.text("hp", wizard.hp);
    panel.text("mana", wizard.mana / MANA);
    panel.gauge("hp-bar", "--full", share(wizard.hp, MAX_HP));
    panel.gauge("mana-bar", "--full", share(wizard.mana, MAX_MANA));
    panel.gauge("shield-ring", "--time", 1.0 - share(wizard.shield_cooldown_ticks, SHIELD_COOLDOWN_TICKS));
    panel.flag("shield", "data-on", wizard.check_shield().is_ok());
    for (chip, ring, left) in [
        ("recovery", "recovery-ring", wizard.recovery_share()),
        ("chain", "chain-ring", combo_window(wizard)),
        ("slow", "slow-ring", share(wizard.slow_ticks, SLOW_TICKS)),
        ("blind", "blind-ring", share(wizard.blind_ticks, BLIND_TICKS)),
    ] {
        panel.gauge(ring, "--time", left);
        panel.flag(chip, "data-on", left > 0.0);
    }
    if let Some(spell) = wizard.open_chain() {
        let name = actions_of(Side::Player)[spell as usize].name;
        panel.icon("chain-icon", name);
        panel.attribute("chain", "class", name);
    }
}

impl SpellBar {
    fn new(ui: &Ui, side: Side) -> Self {
        let markup = r#"<div class="spells"><p class="toast refusal" data-slot="refusal" role="status" hidden></p></div>"#;
        let bar = ui.append(["left-spells", "right-spells"][side as usize], markup);
        let buttons = actions_of(side).iter().zip(actions_of(Side::Player)).map(|(action, kind)| {
            let mut button = bar.append(ROOT, include_str!("button.html"));
            button.attribute(ROOT, "class", format_args!("spell {}", kind.name));
            button.attribute(ROOT, "data-control", action.name);
            button.attribute("key", "data-key", action.name);
            button.icon("icon", kind.name);
            button.text("name", kind.label);
            button.text("owner", if side == Side::Opponent { "of player 2" } else { "" });
            button
        });
        Self { buttons: buttons.collect(), ui: bar, refusal: Toast::new("refusal") }
    }

    fn draw(&mut self, wizard: &Wizard, eclipse: bool, controls: &Controls) {
        self.refusal.draw(&mut self.ui);
        for (spell, button) in SPELLS.into_iter().zip(&mut self.buttons) {
            let combo =
                wizard.combo_with(spell).map(|shot| if shot == Shot::Steam { "Steam" } else { "Explosion" });
            button.text("cost", wizard.cost(spell) / MANA);
            button.flag(
                ROOT,
                "data-unusable",
                !wizard.can_afford(spell) || (spell == Spell::Heal && eclipse),
            );
            button.flag(ROOT, "data-active", wizard.waiting_spell == Some(spell));
            button.flag(ROOT, "data-combo", combo.is_some());
            if let Some(combo) = combo {
                button.text("finisher", combo);
                button.gauge("finisher", "--time", combo_window(wizard));
            }
            button.gauge(
                "wait",
                "--time",
                wizard.recovery_share().max(share(wizard.shield_ticks, SHIELD_TICKS)),
            );
        }
        let shield = &mut self.buttons[SHIELD];
        shield.text("cost", SHIELD_COST / MANA);
        shield.flag(ROOT, "data-unusable", wizard.blind_ticks > 0 || wizard.mana < SHIELD_COST);
        shield.gauge("wait", "--time", share(wizard.shield_cooldown_ticks, SHIELD_COOLDOWN_TICKS));
        self.buttons[MEDITATE].flag(ROOT, "data-active", controls.wants_to_meditate());
    }
}

fn combo_window(wizard: &Wizard) -> f32 {
    wizard.chain.map_or(0.0, |chain| share(chain.ticks_left, COMBO_WINDOW_TICKS))
}

fn share(part: u32, whole: u32) -> f32 {
    part as f32 / whole as f32
}
