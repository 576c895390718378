//! Each ship must be known by its outline alone.

use kurbo::{BezPath, Point, Shape};
use pocket_arcade::card_duel::figure::Ink;
use pocket_arcade::card_duel::ships::{SHIPS, Ship};

const REACH: f64 = 56.0;
const CELLS: usize = 40;
/// Of the area that either of two ships covers, the most that both may.
const MOST_OVERLAP: f64 = 0.65;

fn solids(ship: &Ship) -> Vec<(BezPath, &'static [f32])> {
    let parts = ship.parts.iter().map(|part| part.unfold()).filter(|&(ink, ..)| ink != Ink::Seam);
    let closed =
        |path: &str| BezPath::from_svg(&format!("{}Z", path.trim_end_matches('Z'))).expect("a sound path");
    parts.map(|(_, path, mirrors)| (closed(path), mirrors)).collect()
}

fn silhouette(ship: &Ship) -> Vec<bool> {
    let (solids, along) =
        (solids(ship), |cell: usize| ((cell as f64 + 0.47) / CELLS as f64 * 2.0 - 1.0) * REACH);
    let covers = |x: f64, y: f64| {
        let is_inside = |path: &BezPath, mirror: f32| path.contains(Point::new(x * f64::from(mirror), y));
        solids.iter().any(|(path, mirrors)| mirrors.iter().any(|&mirror| is_inside(path, mirror)))
    };
    (0..CELLS * CELLS).map(|cell| covers(along(cell % CELLS), along(cell / CELLS))).collect()
}

#[test]
fn no_two_ships_have_a_like_outline() {
    let outlines: Vec<_> = SHIPS.iter().map(|ship| (ship.card, silhouette(ship))).collect();
    for (place, (ship, outline)) in outlines.iter().enumerate() {
        for (other, others) in &outlines[..place] {
            let count = |test: fn(bool, bool) -> bool| {
                outline.iter().zip(others).filter(|&(&a, &b)| test(a, b)).count()
            };
            let overlap = count(|a, b| a && b) as f64 / count(|a, b| a || b) as f64;
            assert!(overlap <= MOST_OVERLAP, "{ship} and {other} share {overlap:.2} of their area");
        }
    }
}

#[test]
fn every_ship_fills_its_card_and_stays_on_it() {
    for ship in SHIPS {
        let boxes = solids(ship).into_iter().map(|(path, _)| path.bounding_box());
        let reach =
            boxes.flat_map(|part| [part.x0, part.y0, part.x1, part.y1]).map(f64::abs).fold(0.0, f64::max);
        assert!((44.0..=REACH).contains(&reach), "{} reaches {reach}", ship.card);
    }
}
