use pocket_arcade::wizard_duels::strain::Strain;

const TIMELY: f64 = 1.0 / 60.0;

/// After a minute in which one frame in `every` takes this long.
fn after_a_minute(every: u32, seconds: f64) -> Strain {
    let mut strain = Strain::default();
    (1..=3600).for_each(|frame| strain.note(if frame % every == 0 { seconds } else { TIMELY }));
    strain
}

#[test]
fn one_missed_frame_in_ten_is_too_much_and_one_in_thirty_is_not() {
    assert!(after_a_minute(10, 2.0 * TIMELY).is_too_much());
    assert!(!after_a_minute(30, 2.0 * TIMELY).is_too_much());
}

#[test]
fn stalls_say_nothing_of_painting() {
    assert!(!after_a_minute(2, 0.5).is_too_much());
}

#[test]
fn the_lighter_picture_stays_once_frames_are_timely_again() {
    let mut strain = after_a_minute(2, 2.0 * TIMELY);
    (0..3600).for_each(|_| strain.note(TIMELY));
    assert!(strain.is_too_much());
}
