use super::*;

#[test]
fn a_link_to_something_that_has_not_begun_leads_to_its_beginning_with_the_seed() {
    for (page, reached) in [
        ("/duel?seed=3", "/card-pool?seed=3"),
        ("/campaign/duel", "/campaign"),
        ("/campaign/consequences?seed=3", "/campaign?seed=3"),
        ("/campaign/card-pool", "/campaign"),
        ("/campaign/card-pool?quest=the-hush", "/campaign"),
    ] {
        assert_eq!(Tab::open(page).page(), reached);
    }
}

#[test]
fn every_link_into_a_quest_leads_to_where_it_has_got() {
    let pages =
        ["/duel", "/campaign/card-pool?quest=harbour-dues", "/campaign/duel", "/campaign/consequences"];
    let mut tab = Tab::open(pages[1]);
    tab.send(CONFIRM);
    assert_eq!(pages.map(|page| tab.beside(page).page().to_owned()), ["/campaign/duel"; 4]);
    tab.play_until(Scene::Result);
    tab.press(AtTable::Finish);
    assert_eq!(pages.map(|page| tab.beside(page).page().to_owned()), ["/campaign/consequences"; 4]);
}

#[test]
fn a_bad_link_names_its_fault() {
    let mut save = Save::new(Box::<MemoryStore>::default());
    for (link, fault) in [
        ("#/card-duel/hangar", "no page called “card-duel/hangar”"),
        ("#/card-duel/campaign/card-pool?quest=x", "“x”, but it must be the id of a quest"),
        ("#/card-duel/card-pool?players=3", "“players”"),
    ] {
        let error = Session::open(&Link::parse(link).unwrap(), &mut save, || 0).err().unwrap();
        assert!(error.to_string().contains(fault), "{error}");
    }
}

#[test]
fn a_finished_quick_duel_lasts_through_a_reload_and_no_further() {
    let mut tab = Tab::open("/card-pool?difficulty=hard");
    tab.send(CONFIRM);
    assert!(
        matches!(tab.beside("").session.mode(), Mode::Title(Some(game)) if game.link == "#/card-duel/duel")
    );
    tab.play_until(Scene::Result);
    assert_eq!(tab.beside("/duel").session.snapshot(), tab.session.snapshot());
    tab.press(AtTable::Finish);
    assert_eq!(tab.page(), "/card-pool?difficulty=hard");
    let Progress { quick_duel, records, .. } = tab.progress();
    assert_eq!(
        (quick_duel, records["hard"].wins + records["hard"].losses + records["hard"].draws),
        (None, 1)
    );
}
