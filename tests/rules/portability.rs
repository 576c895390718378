//! What would only fail on a Mac, or in the oldest browsers that the page accepts.

use std::fs;
use std::path::PathBuf;

use crate::screens::files_under;

fn assert_none_has(files: impl IntoIterator<Item = PathBuf>, newer: &[&str]) {
    let mut found = Vec::new();
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        found.extend(newer.iter().filter(|words| text.contains(*words)).map(|words| (file.clone(), words)));
    }
    assert!(found.is_empty(), "{found:?}");
}

#[test]
fn the_scripts_keep_to_bash_3_2_and_bsd_tools() {
    let commands =
        fs::read_dir("scripts").unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let scripts = commands.chain(files_under("scripts", "sh")).chain([".ci/run".into()]);
    let empty_alternatives = ["(|", "|)"];
    let bash_4 = [
        "declare -A",
        "local -A",
        "local -n",
        "mapfile",
        "readarray",
        ",,}",
        "^^}",
        "&>>",
        "|&",
        ";&",
        "wait -n",
    ];
    let gnu = [
        "sed -i",
        "sed -r",
        "grep -P",
        "-oP",
        "readlink -f",
        "stat -c",
        "date -d",
        "sha256sum",
        "nproc",
        "\\|",
    ];
    assert_none_has(scripts, &[&empty_alternatives[..], &bash_4, &gnu].concat());
}

#[test]
fn the_styles_use_nothing_newer_than_the_oldest_browsers_have() {
    let newer =
        ["paint-order", "light-dark(", "(from var(", "(from #", "@scope", "@starting-style", "& ", "100vh"];
    assert_none_has(files_under("www/styles", "css"), &newer);
}
