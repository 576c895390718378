//! Writes a minute of each song, calm and tense, as WAV files: `cargo run --release --example listen FOLDER`.

use std::path::PathBuf;

use pocket_arcade::engine::mixdown::mix;
use pocket_arcade::engine::synth::SAMPLE_RATE;
use pocket_arcade::{card_duel, cloverloft, wizard_duels};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args().nth(1).ok_or("name a folder to write the files to")?);
    std::fs::create_dir_all(&folder)?;
    let songs = [
        ("wizard-duels", &wizard_duels::sounds::SONG),
        ("card-duel", &card_duel::sounds::SONG),
        ("cloverloft-day", &cloverloft::sounds::DAY_SONG),
        ("cloverloft-night", &cloverloft::sounds::NIGHT_SONG),
    ];
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    for (name, song) in songs {
        for (mood, tension) in [("calm", 0.0), ("tense", 1.0)] {
            let mut file = hound::WavWriter::create(folder.join(format!("{name}-{mood}.wav")), format)?;
            mix(song, tension, 60.0).into_iter().try_for_each(|sample| file.write_sample(sample))?;
            file.finalize()?;
        }
    }
    Ok(())
}
