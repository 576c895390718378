use std::collections::BTreeSet;

use pocket_arcade::engine::form::{Form, Widget};
use pocket_arcade::engine::message;
use pocket_arcade::engine::save::{MemoryStore, Save};
use pocket_arcade::engine::settings::{self, Settings};
use pocket_arcade::{cloverloft, wizard_duels};
use serde_json::{Value, json};

const FORMS: [Form; 3] = [settings::FORM, wizard_duels::settings::FORM, cloverloft::settings::FORM];

fn new_save() -> Save {
    Save::new(Box::<MemoryStore>::default())
}

fn set(save: &mut Save, field: &str, value: Value) {
    FORMS.iter().for_each(|form| form.set(save, field, &value));
}

#[test]
fn every_value_on_offer_is_kept_under_a_name_of_its_own() {
    let (mut save, mut fields) = (new_save(), BTreeSet::new());
    for form in FORMS {
        for setting in form.settings {
            assert!(fields.insert(setting.field), "{} is declared twice", setting.field);
            let values: Vec<Value> = match setting.widget {
                Widget::Choices(choices) => {
                    choices.iter().map(|(value, _)| message::payload(value)).collect()
                }
                Widget::Slider { least, most, .. } => vec![least.into(), most.into()],
            };
            for value in values {
                set(&mut save, setting.field, value.clone());
                assert_eq!(form.values(&mut save).get(setting.field), Some(&value), "{}", setting.field);
            }
        }
    }
}

#[test]
fn owners_share_one_section_and_keep_each_others_fields() {
    let mut save = new_save();
    set(&mut save, "cameraPercent", json!(200));
    set(&mut save, "toggleMeditation", json!(true));
    set(&mut save, "speedPercent", json!(60));
    set(&mut save, "invertCamera", json!(true));
    assert_eq!(save.read::<Settings>().speed(), 0.6);
    assert_eq!(save.read::<cloverloft::settings::Settings>().camera_factor(), -2.0);
    let file: Value = serde_json::from_str(&save.export()).unwrap();
    assert_eq!(file["settings"]["toggleMeditation"], true);
}

#[test]
fn a_value_of_the_wrong_kind_changes_nothing() {
    let mut save = new_save();
    set(&mut save, "musicPercent", json!(5));
    set(&mut save, "musicPercent", json!("loud"));
    assert_eq!((save.read::<Settings>().music_percent, save.take_problem()), (5, None));
}
