//! The shape of the crate: who may import whom.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::UseTree;
use syn::visit::{self, Visit};

use crate::screens::files_under;

/// A module's path from the crate's root.
type Module = Vec<String>;

/// Every folder of `src` that is not one of these is a game.
const SHARED: [&str; 8] = ["bin", "engine", "markup", "online", "platform", "records", "shell", "text"];

/// Every path in a file, whether it is imported or written in place.
#[derive(Default)]
struct Paths(Vec<Vec<String>>);

impl Paths {
    fn follow(&mut self, mut path: Vec<String>, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.follow(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|item| self.follow(path.clone(), item));
            }
            UseTree::Name(last) => path.push(last.ident.to_string()),
            UseTree::Rename(last) => path.push(last.ident.to_string()),
            UseTree::Glob(_) => {}
        }
        self.0.push(path);
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.follow(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

fn module_of(file: &Path) -> Module {
    let path = file.strip_prefix("src").unwrap().with_extension("");
    path.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod").collect()
}

fn paths_from_root(module: &Module, code: &str) -> Vec<Module> {
    let mut paths = Paths::default();
    paths.visit_file(&syn::parse_file(code).unwrap());
    let from_root = |path: Vec<String>| match path.iter().take_while(|step| *step == "super").count() {
        0 => (path[0] == "crate").then(|| path[1..].to_vec()),
        ups => Some([&module[..module.len().saturating_sub(ups)], &path[ups..]].concat()),
    };
    paths.0.into_iter().filter_map(from_root).collect()
}

/// Which modules import which of their siblings. What a module's children import counts as its own.
fn imports_among_siblings(files: &[(Module, String)]) -> BTreeMap<Module, BTreeSet<Module>> {
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for (module, code) in files {
        for target in paths_from_root(module, code) {
            if let Some(fork) = module.iter().zip(&target).position(|(ours, theirs)| ours != theirs) {
                imports.entry(module[..=fork].to_vec()).or_default().insert(target[..=fork].to_vec());
            }
        }
    }
    imports
}

/// The modules that import themselves by way of others.
fn in_circles(files: &[(Module, String)]) -> Vec<String> {
    let imports = imports_among_siblings(files);
    let comes_back = |start: &&Module| {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![*start]);
        while let Some(module) = waiting.pop() {
            waiting.extend(imports.get(module).into_iter().flatten().filter(|next| seen.insert(*next)));
        }
        seen.contains(start)
    };
    imports.keys().filter(comes_back).map(|module| module.join("::")).collect()
}

fn source() -> Vec<(Module, String)> {
    files_under("src", "rs").iter().map(|file| (module_of(file), fs::read_to_string(file).unwrap())).collect()
}

#[test]
fn a_circle_is_found_through_children_groups_and_paths_in_place() {
    let files = [
        ("src/game/rules/player.rs", "use crate::game::{daily::Day, tuning};"),
        ("src/game/daily.rs", "fn run() { super::bots::play() }"),
        ("src/game/bots/mod.rs", "use super::rules::*;"),
        ("src/game/screen.rs", "use super::rules::Run;"),
    ];
    let files = files.map(|(file, code)| (module_of(Path::new(file)), code.to_owned()));
    assert_eq!(in_circles(&files), ["game::bots", "game::daily", "game::rules"]);
}

#[test]
fn no_imports_go_in_a_circle() {
    assert_eq!(in_circles(&source()), [""; 0]);
}

#[test]
fn only_the_shell_the_records_and_the_programs_import_a_game() {
    let is_game = |name: &str| Path::new("src").join(name).is_dir() && !SHARED.contains(&name);
    for (module, imported) in imports_among_siblings(&source()) {
        if let [name] = &module[..]
            && !["shell", "records", "bin", "main"].contains(&name.as_str())
        {
            let games: Vec<_> = imported.iter().filter(|other| is_game(&other[0])).collect();
            assert!(games.is_empty(), "{name} imports {games:?}");
        }
    }
}
