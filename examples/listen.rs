//! Writes the music, and Cloverloft's sounds, as WAV files: `cargo run --release --example listen FOLDER`.

use std::path::{Path, PathBuf};

use pocket_arcade::engine::conductor::Music;
use pocket_arcade::engine::mixdown::mix;
use pocket_arcade::engine::synth::{SAMPLE_RATE, render};
use pocket_arcade::engine::tune::{Mood, Scoring};
use pocket_arcade::{card_duel, cloverloft, wizard_duels};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args().nth(1).ok_or("name a folder to write the files to")?);
    std::fs::create_dir_all(&folder)?;
    for (name, song) in
        [("wizard-duels", wizard_duels::songs::ALL[0]), ("card-duel", &card_duel::sounds::SONG)]
    {
        for (mood, tension) in [("calm", 0.0), ("tense", 1.0)] {
            write(&folder, &format!("{name}-{mood}"), &mix(Music::Generated(song, tension), 60.0))?;
        }
    }
    for (name, tune) in cloverloft::sounds::TUNES {
        for (label, lamps, mood) in [
            ("0-lamps", 0, Mood::Calm),
            ("3-lamps", 3, Mood::Calm),
            ("6-lamps", 6, Mood::Calm),
            ("danger", 9, Mood::Danger),
            ("won", 10, Mood::Won),
            ("lost", 0, Mood::Lost),
        ] {
            let samples = mix(Music::Written(tune, Scoring { lamps, mood }), 120.0);
            write(&folder, &format!("cloverloft-{name}-{label}"), &samples)?;
        }
    }
    let gap = vec![0.0; SAMPLE_RATE as usize / 4];
    let sounds: Vec<_> = cloverloft::sounds::ALL.iter().map(|sound| render(sound)).collect();
    Ok(write(&folder, "cloverloft-sounds", &sounds.join(&gap[..]))?)
}

fn write(folder: &Path, name: &str, samples: &[f32]) -> hound::Result<()> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut file = hound::WavWriter::create(folder.join(format!("{name}.wav")), format)?;
    samples.iter().try_for_each(|&sample| file.write_sample(sample))?;
    file.finalize()
}
