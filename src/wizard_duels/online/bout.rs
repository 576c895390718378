//! One match over the line.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use ggrs::{
    DesyncDetection, Frame, GgrsEvent, NonBlockingSocket, P2PSession, PlayerType, SessionBuilder,
    SessionState,
};

use super::gate::Gate;
use super::timeline::{Keys, MAX_GUESSED_TICKS, Rollback, Timeline};
use crate::online::wire;
use crate::wizard_duels::rules::{Duel, Intent, Side};
use crate::wizard_duels::tally::Tally;

const CHECKSUM_EVERY: Frame = 30;
/// The side that is ahead gives up one tick in this many.
const YIELD_EVERY: u32 = 8;
/// ggrs can assert once it has given a peer up, so the giving up is left to us.
const NEVER: Duration = Duration::from_secs(7 * 24 * 3600);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fault {
    Nonsense,
    /// The two games have come apart.
    Desync,
}

#[derive(Clone, Default)]
struct Trays {
    incoming: Rc<RefCell<Vec<((), ggrs::Message)>>>,
    outgoing: Rc<RefCell<Vec<Vec<u8>>>>,
}

impl NonBlockingSocket<()> for Trays {
    fn send_to(&mut self, message: &ggrs::Message, (): &()) {
        self.outgoing.borrow_mut().push(wire::write(message));
    }

    fn receive_all_messages(&mut self) -> Vec<((), ggrs::Message)> {
        self.incoming.take()
    }
}

pub struct Bout {
    session: P2PSession<Rollback>,
    trays: Trays,
    gate: Gate,
    timeline: Timeline,
    side: Side,
    /// The last frame for which ggrs has taken our keys. It ignores any more for the same one.
    keyed: Option<Frame>,
    ticks: u32,
}

impl Bout {
    pub fn new(duel: Duel, side: Side) -> Self {
        let trays = Trays::default();
        let session = SessionBuilder::new()
            .with_max_prediction_window(MAX_GUESSED_TICKS as usize)
            .with_desync_detection_mode(DesyncDetection::On { interval: CHECKSUM_EVERY as u32 })
            .with_disconnect_timeout(NEVER)
            .add_player(PlayerType::Local, side as usize)
            .and_then(|builder| builder.add_player(PlayerType::Remote(()), side.other() as usize))
            .and_then(|builder| builder.start_p2p_session(trays.clone()))
            .expect("there are two players");
        Self {
            session,
            trays,
            gate: Gate::default(),
            timeline: Timeline::new(duel, CHECKSUM_EVERY),
            side,
            keyed: None,
            ticks: 0,
        }
    }

    pub fn receive(&mut self, packet: &[u8]) -> Result<(), Fault> {
        let message = wire::read(packet).filter(|_| self.gate.admits(packet, self.session.current_frame()));
        self.trays.incoming.borrow_mut().push(((), message.ok_or(Fault::Nonsense)?));
        Ok(())
    }

    pub fn take_packets(&mut self) -> Vec<Vec<u8>> {
        let packets = self.trays.outgoing.take();
        packets.iter().for_each(|packet| self.gate.note_sent(packet));
        packets
    }

    /// Returns whether the game has moved. `intent` is asked only if it will be played, so no press is lost.
    pub fn tick(&mut self, intent: impl FnOnce() -> Intent) -> Result<bool, Fault> {
        self.session.poll_remote_clients();
        for event in self.session.events() {
            match event {
                GgrsEvent::DesyncDetected { .. } => return Err(Fault::Desync),
                GgrsEvent::Disconnected { .. } => return Err(Fault::Nonsense),
                _ => {}
            }
        }
        self.ticks += 1;
        let must_yield = self.session.frames_ahead() > 1 && self.ticks.is_multiple_of(YIELD_EVERY);
        if self.session.current_state() != SessionState::Running || must_yield {
            return Ok(false);
        }
        let frame = self.session.current_frame();
        let keys = if self.keyed.replace(frame) == Some(frame) { Keys::default() } else { intent().into() };
        let requests = self
            .session
            .add_local_input(self.side as usize, keys)
            .and_then(|()| self.session.advance_frame());
        self.timeline.fulfil(requests.map_err(|_| Fault::Nonsense)?);
        Ok(self.session.current_frame() > frame)
    }

    /// The duel and its tallies with our own wizard first, and with only the events that are new.
    pub fn take_view(&mut self) -> Option<(Duel, [Tally; 2])> {
        let news = self
            .timeline
            .is_fit_to_show(self.session.confirmed_frame())
            .then(|| self.timeline.take_news())?;
        let now = &self.timeline.now;
        Some((now.duel.seen_by(self.side, &news), [now.tallies[self.side], now.tallies[self.side.other()]]))
    }
}
